#include "tests/support/club.h"

#include <math.h>

const char *test_keep(TestJudge *judge, char *text)
{
    GPtrArray *holder = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(holder, text);
    g_ptr_array_add(judge->memory, holder);
    return text;
}

const char *test_entrant(TestJudge *judge, int number)
{
    return test_keep(judge, g_strdup_printf("p%d@club.example", number));
}

TestJudge *test_cup(const char *options, int entrants)
{
    TestJudge *judge = test_judge_new(NULL);
    test_mail(
        judge, MASTER,
        test_keep(judge, g_strdup_printf("CREATE ?cup chief tournament %s\nSET TEXT", options)));
    for (int number = 0; number < entrants; number++)
        assert_says(test_mail(judge, test_entrant(judge, number), "SIGNON ?cup secret\nSET TEXT"),
                    "You have entered tournament 'cup'");
    return judge;
}

const char *test_direct(TestJudge *judge, const char *game, const char *body)
{
    return test_mail(judge, MASTER,
                     test_keep(judge, g_strdup_printf("SIGNON M%s chief\n%s", game, body)));
}

JsonObject *test_json(TestJudge *judge, const char *arguments)
{
    g_autoptr(JsonNode) root = json_from_string(test_run(judge, arguments), NULL);
    g_assert_nonnull(root);
    return json_node_dup_object(root);
}

static JsonObject *row_with(JsonObject *object, const char *list, const char *key,
                            const char *value)
{
    JsonArray *rows = json_object_get_array_member(object, list);
    for (guint i = 0; i < json_array_get_length(rows); i++) {
        JsonObject *row = json_array_get_object_element(rows, i);
        if (g_strcmp0(json_object_get_string_member(row, key), value) == 0)
            return row;
    }
    return NULL;
}

const char *test_holder(TestJudge *judge, const char *game, const char *power)
{
    g_autoptr(JsonObject) status =
        test_json(judge, test_keep(judge, g_strdup_printf("status %s --json", game)));
    JsonObject *seat = row_with(status, "seats", "power", power);
    g_assert_nonnull(seat);
    return test_keep(judge, g_strdup(json_object_get_string_member(seat, "address")));
}

double test_figure(TestJudge *judge, const char *arguments, const char *address, const char *member)
{
    g_autoptr(JsonObject) table = test_json(judge, arguments);
    JsonObject *row = row_with(table, "players", "address", address);
    return row ? json_object_get_double_member(row, member) : NAN;
}
