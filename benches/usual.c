/* The baseline for the command line: HDU 1517 as it is usually solved. It is wrong for some n above 2^53. */
#include <stdio.h>

int main(void) {
    double n;
    while (scanf("%lf", &n) == 1) {
        while (n > 18) n /= 18;
        puts(n <= 9 ? "Stan wins." : "Ollie wins.");
    }
    return 0;
}
