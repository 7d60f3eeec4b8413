/* Luogu P8642 */
#include <stdbool.h>
#include <stdio.h>

static const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
static int n, row[20], col[20], path[400], length;
static bool seen[20][20];

static bool all_counts_zero(void) {
    for (int i = 0; i < n; i++)
        if (row[i] || col[i])
            return false;
    return true;
}

static bool dfs(int r, int c) {
    if (!row[r] || !col[c])
        return false;
    row[r]--, col[c]--, seen[r][c] = true;
    path[length++] = r * n + c;
    if (r == n - 1 && c == n - 1) {
        if (all_counts_zero())
            return true;
    } else {
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr >= 0 && nr < n && nc >= 0 && nc < n && !seen[nr][nc] && dfs(nr, nc))
                return true;
        }
    }
    length--;
    row[r]++, col[c]++, seen[r][c] = false;
    return false;
}

int main(void) {
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < 2 * n; i++)
        if (scanf("%d", i < n ? &col[i] : &row[i - n]) != 1)
            return 1;
    dfs(0, 0);
    for (int i = 0; i < length; i++)
        printf("%s%d", i ? " " : "", path[i]);
    printf("\n");
    return 0;
}
