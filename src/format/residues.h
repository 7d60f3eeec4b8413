/* The results of modular counts, read back from their JSON lines. */
#ifndef GW_FORMAT_RESIDUES_H
#define GW_FORMAT_RESIDUES_H

#include "base/job.h"

enum { TOTAL_STEPS = -1, FINGERPRINT_SIZE = 65 };

/* One number of one result: its total, or its count for some length. */
typedef struct residue {
    int64_t steps;
    size_t result;
    uint64_t value, modulus; /* a modulus of 0 is 2^64 */
} residue;

struct gw_residues {
    residue *items;
    size_t count, capacity, results;
    uint64_t bits; /* the tightest bound; releases may differ, and every bound holds */
    bool by_length;
    char fingerprint[FINGERPRINT_SIZE];
};

#endif
