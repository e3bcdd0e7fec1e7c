/* A bot in C that plays a random legal move, in any game. Try:
 *
 *     cc -o random_bot examples/random_bot.c
 *     noughts check json:./random_bot
 *
 * Each line of input asks for one move:
 *
 *     {"game":"3x3","moves":["5"],"position":"...","legal_moves":["1","2"],"seconds":1.0}
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_MOVES 676 /* The largest board is 26 by 26. */

int main(void) {
    static char line[65536];
    while (fgets(line, sizeof line, stdin)) {
        /* A move's name holds no quote, comma or bracket, so this needs no JSON library. */
        char *list = strchr(strstr(line, "\"legal_moves\""), '[');
        *strchr(list, ']') = '\0';

        char *moves[MOST_MOVES];
        int count = 0;
        for (char *move = strtok(list, "[\", "); move; move = strtok(NULL, "[\", ")) {
            moves[count++] = move;
        }

        puts(moves[rand() % count]);
        fflush(stdout); /* Without this, the move would wait in a buffer. */
    }
    return 0;
}
