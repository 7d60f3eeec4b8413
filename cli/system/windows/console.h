/* Shows UTF-8 on a console without changing its code page, which all programs in a pipe share. */
#ifndef GW_CLI_SYSTEM_WINDOWS_CONSOLE_H
#define GW_CLI_SYSTEM_WINDOWS_CONSOLE_H

#include <windows.h>

/* From now on, what standard output and error write to a console arrives there as UTF-16. */
void relay_console_output(void);

/* The console that a descriptor was opened on, or NULL. */
HANDLE console_of(int descriptor);

#endif
