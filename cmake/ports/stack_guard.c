/* Debian builds Clang's runtime with the stack protector, whose two symbols wasi-libc lacks. They
 * are weak, since later versions have them. */
#include <stdint.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the compiler's names
__attribute__((weak)) uintptr_t __stack_chk_guard = 0x5afe57ac;
__attribute__((weak)) void __stack_chk_fail(void);

void __stack_chk_fail(void) {
    __builtin_trap();
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl*)
