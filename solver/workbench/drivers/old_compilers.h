/* What the judges' older compilers give a program without its asking. */
#pragma once
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *keymaze_gets(char *line) {
    if (!fgets(line, 1 << 20, stdin)) return 0;
    line[strcspn(line, "\r\n")] = 0;
    return line;
}
#ifdef __cplusplus
#include <cstdio>
namespace std { using ::keymaze_gets; }
#endif
#define gets keymaze_gets

#ifndef _WIN32
#define __int64 long long
#define scanf_s scanf
#endif
