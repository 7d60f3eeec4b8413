#include "system/interrupt.h"

#include <stdatomic.h>
#include <windows.h>

#include "output.h"

static gw_context *watched;
static atomic_bool interrupted, is_grace_extended;
static SRWLOCK watching = SRWLOCK_INIT; /* keeps the context alive while it is cancelled */

/* Runs on a thread of its own. If the process is still there after the grace, it is stuck where
 * nothing polls. */
static BOOL WINAPI on_control(DWORD event) {
    (void)event;
    interrupted = true;
    AcquireSRWLockExclusive(&watching);
    if (watched)
        gw_cancel(watched, true);
    ReleaseSRWLockExclusive(&watching);
    for (bool is_last = false; !is_last;) {
        is_last = !is_grace_extended;
        Sleep(GRACE_SECONDS * 1000);
    }
    ExitProcess(EXIT_UNKNOWN);
}

void catch_interrupts(gw_context *context) {
    AcquireSRWLockExclusive(&watching);
    watched = context;
    ReleaseSRWLockExclusive(&watching);
    SetConsoleCtrlHandler(on_control, context != NULL);
}

bool was_interrupted(void) {
    return interrupted;
}

void extend_grace(bool is_extended) {
    is_grace_extended = is_extended;
}
