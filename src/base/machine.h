/* What the system lets this process have. */
#ifndef GW_BASE_MACHINE_H
#define GW_BASE_MACHINE_H

/* The least of the physical memory, the container's share and the cap on address space, less what
 * the rest of the system and the process need. */
double machine_memory(void);

/* The tightest limit of the process's control group and those above it, or 0 for none. `root` goes
 * before /proc and /sys. */
double container_memory(const char *root);

#endif
