// Printing. stdout and stderr both go to the console; there are no files and no input.
#ifndef _STDIO_H
#define _STDIO_H

#include <stddef.h>

typedef struct __stream FILE;

#define stdout ((FILE *)1)
#define stderr ((FILE *)2)
#define EOF (-1)

int printf(const char *format, ...);
int fprintf(FILE *stream, const char *format, ...);
int sprintf(char *text, const char *format, ...);
int snprintf(char *text, size_t size, const char *format, ...);
int vprintf(const char *format, __builtin_va_list arguments);
int vfprintf(FILE *stream, const char *format, __builtin_va_list arguments);
int vsprintf(char *text, const char *format, __builtin_va_list arguments);
int vsnprintf(char *text, size_t size, const char *format, __builtin_va_list arguments);
int puts(const char *text);
int fputs(const char *text, FILE *stream);
int putchar(int character);
int putc(int character, FILE *stream);
int fputc(int character, FILE *stream);
int fflush(FILE *stream);

#endif
