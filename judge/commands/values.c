#include "judge/commands/values.h"

#include "judge/mail/address.h"

bool value_whole(Request *request, const char *text, int least, int most, int *number)
{
    gint64 read = 0;
    if (!g_ascii_string_to_signed(text, 10, least, most, &read, NULL)) {
        request_refuse(request, "settings/bad-number", "least", DIGITS(least), "most", DIGITS(most),
                       NULL);
        return false;
    }
    *number = (int)read;
    return true;
}

int value_choice(Request *request, const char *text, const char *words)
{
    g_auto(GStrv) choices = g_strsplit(words, " ", -1);
    for (int i = 0; choices[i]; i++)
        if (is_word(text, choices[i]))
            return i;
    g_autofree char *list = g_strjoinv(", ", choices);
    request_refuse(request, "settings/bad-choice", "choices", list, NULL);
    return -1;
}

void value_refuse_side_list(Request *request, const SideList *letters)
{
    g_autoptr(Page) why = page_new(request->judge->templates);
    side_list_explain(request->game->turn, letters, why);
    request_refuse_with(request, why);
}

int value_side(Request *request, const char *text)
{
    SideList letters;
    int side = side_list_read_one(request->game->turn, text, &letters);
    if (side == NO_SIDE)
        value_refuse_side_list(request, &letters);
    return side;
}

SideSet value_sides(Request *request, const char *text)
{
    SideList letters;
    if (side_list_read(request->game->turn, text, SIDE_LIST_POWERS, &letters))
        return letters.sides;
    value_refuse_side_list(request, &letters);
    return 0;
}

char *value_address(Request *request, const char *text)
{
    char *address = address_normalize(text);
    if (!address)
        request_refuse(request, "settings/bad-address", NULL);
    return address;
}

bool is_decimal(const char *text, double *number)
{
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return end != text && !*end && !text[strspn(text, "0123456789.")];
}

bool is_word(const char *text, const char *word)
{
    return g_ascii_strcasecmp(text, word) == 0;
}
