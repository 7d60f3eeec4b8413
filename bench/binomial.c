/* Prints C(2n, n) with GMP alone: the floor for counting paths across an n by n board. */
#include <stdio.h>
#include <stdlib.h>

#include <gmp.h>

int main(int argc, char **argv) {
    unsigned long n = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    mpz_t ways;
    mpz_init(ways);
    mpz_bin_uiui(ways, 2 * n, n);
    gmp_printf("%Zd\n", ways);
    mpz_clear(ways);
    return 0;
}
