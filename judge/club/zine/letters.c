#include "judge/club/zine/letters.h"

#include "judge/base/entropy.h"
#include "judge/game/names.h"
#include "judge/post/mailing.h"

enum { CODE_BYTES = 8, UNSIGNED_LIFE = 7 * DAY, WAITING_LIFE = 90 * DAY };

bool is_the_keeper(const Judge *judge, const char *address)
{
    return g_strcmp0(judge->config->keeper, address) == 0;
}

char *zine_letter_take(Judge *judge, const char *address, const char *text)
{
    db_zine_letters_sweep(judge->db, LETTER_UNSIGNED, judge->now - UNSIGNED_LIFE);
    db_zine_letters_sweep(judge->db, LETTER_WAITING, judge->now - WAITING_LIFE);
    ZineLetter letter = {.at = judge->now,
                         .address = (char *)address,
                         .code = entropy_hex(CODE_BYTES),
                         .text = (char *)text};
    db_zine_letter_save(judge->db, &letter);
    return letter.code;
}

void zine_letter_sign(Judge *judge, ZineLetter *letter)
{
    if (is_the_keeper(judge, letter->address)) {
        g_clear_pointer(&letter->address, g_free);
        zine_letter_approve(judge, letter);
        return;
    }
    g_free(letter->code);
    letter->code = entropy_hex(CODE_BYTES);
    letter->stage = LETTER_WAITING;
    db_zine_letter_save(judge->db, letter);
    g_autofree char *name = name_of_person(judge->db, letter->address);
    if (judge->config->keeper)
        letter_to_address(judge, judge->config->keeper, "zine/letter-for-keeper", "name", name,
                          "address", letter->address, "code", letter->code, "number",
                          DIGITS(letter->id), "text", letter->text, NULL);
}

void zine_letter_approve(Judge *judge, ZineLetter *letter)
{
    g_clear_pointer(&letter->code, g_free);
    letter->stage = LETTER_APPROVED;
    db_zine_letter_save(judge->db, letter);
}

void zine_column_add(Judge *judge, const char *text)
{
    db_zine_letter_save(
        judge->db, &(ZineLetter){.at = judge->now, .stage = LETTER_APPROVED, .text = (char *)text});
}
