// Kinds of ASCII character.
#ifndef _CTYPE_H
#define _CTYPE_H

int isalnum(int character);
int isalpha(int character);
int isdigit(int character);
int islower(int character);
int isupper(int character);
int isspace(int character);
int ispunct(int character);
int isprint(int character);
int isxdigit(int character);
int tolower(int character);
int toupper(int character);

#endif
