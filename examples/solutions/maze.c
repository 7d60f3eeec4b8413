/* HDU 1010 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
static int n, m, door_r, door_c, unseen_cells;
static char map[8][8];
static bool seen[8][8];

static bool is_free(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m && map[r][c] != 'X' && !seen[r][c];
}

static bool dfs(int r, int c, int left) {
    int distance = abs(r - door_r) + abs(c - door_c);
    if (map[r][c] == 'D')
        return left == 0;
    if (left < distance || (left - distance) % 2 || left >= unseen_cells)
        return false;
    seen[r][c] = true, unseen_cells--;
    for (int d = 0; d < 4; d++)
        if (is_free(r + DR[d], c + DC[d]) && dfs(r + DR[d], c + DC[d], left - 1))
            return true;
    seen[r][c] = false, unseen_cells++;
    return false;
}

int main(void) {
    int t = 0, start_r = 0, start_c = 0;
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n > 0) {
        unseen_cells = 0;
        for (int r = 0; r < n; r++) {
            if (scanf("%7s", map[r]) != 1)
                return 1;
            for (int c = 0; c < m; c++) {
                seen[r][c] = false;
                unseen_cells += map[r][c] != 'X';
                if (map[r][c] == 'S')
                    start_r = r, start_c = c;
                if (map[r][c] == 'D')
                    door_r = r, door_c = c;
            }
        }
        puts(dfs(start_r, start_c, t) ? "YES" : "NO");
    }
    return 0;
}
