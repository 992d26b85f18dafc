/* The usual solution to Wythoff's game (HDU 1527), by the golden ratio. */
#include <math.h>
#include <stdio.h>

int main(void) {
    const double golden = (1 + sqrt(5.0)) / 2;
    int a, b;
    while (scanf("%d %d", &a, &b) == 2) {
        int low = a < b ? a : b;
        int high = a < b ? b : a;
        printf("%d\n", (int)((high - low) * golden) != low);
    }
    return 0;
}
