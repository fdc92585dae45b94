#include "judge/post/epilogue.h"

#include "db/statement.h"
#include "judge/game/export.h"
#include "judge/game/scores.h"
#include "judge/game/secrecy.h"
#include "judge/report/site/site.h"
#include "judge/report/story.h"
#include "judge/rulesets/diplomacy/turn.h"

bool epilogue_add_story(const Game *game, Facts *facts)
{
    g_autofree char *text = export_record(game, viewpoint_of(game, NULL));
    g_autoptr(DipRecord) record = dip_record_parse(diplomacy_variant(game->turn), text, NULL);
    if (record)
        story_add_facts(record, game->judge->templates, facts);
    return record != NULL;
}

static void add_statements(const Game *game, bool addresses, Facts *facts)
{
    g_autoptr(GPtrArray) statements = db_statements(game->judge->db, game->row->id);
    facts_list(facts, "statements");
    facts_set(facts, "has_statements", FLAG(statements->len), NULL);
    for (guint i = 0; i < statements->len; i++) {
        const Statement *statement = statements->pdata[i];
        g_autofree char *text =
            addresses ? g_strdup(statement->text) : site_mask_addresses(statement->text);
        facts_set(facts_add_item(facts, "statements"), "author", statement->author, "text",
                  g_strchomp(text), NULL);
    }
}

char *epilogue_html(const Game *game, bool addresses)
{
    GString *html = g_string_new(NULL);
    if (game->row->state == GAME_OVER && game->board && game_has_started(game)) {
        g_autoptr(Facts) facts = facts_new();
        facts_set(facts, "help", "", "captures", "", "stabs", "", NULL);
        epilogue_add_story(game, facts);
        scores_add_facts(game, facts);
        add_statements(game, addresses, facts);
        templates_fill(game->judge->templates, "epilogue", facts, html);
    }
    return g_string_free(html, FALSE);
}
