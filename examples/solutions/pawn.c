/* Luogu P1002 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static int n, m, x, y;
static long long f[21][21];

static bool attacked(int i, int j) {
    return (i == x && j == y) || abs((i - x) * (j - y)) == 2;
}

int main(void) {
    if (scanf("%d %d %d %d", &n, &m, &x, &y) != 4)
        return 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (attacked(i, j))
                f[i][j] = 0;
            else if (i + j == 0)
                f[i][j] = 1;
            else
                f[i][j] = (i ? f[i - 1][j] : 0) + (j ? f[i][j - 1] : 0);
        }
    }
    printf("%lld\n", f[n][m]);
    return 0;
}
