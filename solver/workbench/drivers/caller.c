/* Goes below a solution in C or C++. Calls KEYMAZE_METHOD with the rows of a JSON array. */
#undef main
int main(void) {
    static char text[1 << 21], *rows[1024];
    int count = 0;
    /* The site ignores what a solution prints, so that goes to standard error. */
    FILE *answer = fdopen(dup(1), "w");
    dup2(2, 1);
    fread(text, 1, sizeof text - 1, stdin);
    for (char *row = strtok(text, "[\",]\r\n"); row; row = strtok(0, "[\",]\r\n")) rows[count++] = row;
#ifdef __cplusplus
    std::vector<std::string> grid(rows, rows + count);
    fprintf(answer, "%d\n", (int)KEYMAZE_METHOD(grid));
#else
    fprintf(answer, "%d\n", (int)KEYMAZE_METHOD((void *)rows, count));
#endif
    return fclose(answer);
}
