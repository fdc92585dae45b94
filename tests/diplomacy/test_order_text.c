#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/boards.h"

typedef struct {
    const char *variant, *text;
    const char *reading; /* the printed order, or "KEY WORD SUGGESTION" of a refusal */
} Sample;

static const Sample samples[] = {
    {"standard", "par-bur", "par - bur"},
    {"standard", "a PAR to Bur.", "A par - bur"},
    {"standard", "A\u00a0par\u00a0\u2013\u200b bur", "A par - bur"},
    {"standard", "France: Army in Paris moves to Burg", "A par - bur"},
    {"standard", "move the French army from Paris to Picardy", "A par - pic"},
    {"standard", "Army Yorkshire -> North Sea -> Belgium. (*bounce*)", "A yor - nth - bel"},
    {"standard", "A bel m hol (by convoy)", "A bel - hol via convoy"},
    {"standard", "F stp(nc)=>bar", "F stp/nc - bar"},
    {"standard", "f stp nc - bar", "F stp/nc - bar"},
    {"standard", "F stp-nc-bar", "F stp/nc - bar"},
    {"standard", "F St. Petersburg (south coast) \u2192 Gulf of Bothnia", "F stp/sc - bot"},
    {"standard", "F Mid-Atlantic Ocean - spa/n", "F mao - spa/nc"},
    {"standard", "F bre - Mid-Atlantic", "F bre - mao"},
    {"standard", "F mao - bre/nc", "F mao - bre"},
    {"standard", "F Eng Channel - N Atlantic", "F eng - nao"},
    {"standard", "A mar s gas", "A mar S gas"},
    {"standard", "F nor s swed", "F nwy S swe"},
    {"standard", "F lon supports France's army in Wales to hold", "F lon S A wal"},
    {"standard", "Fleet Rumania SUPPORT Turkish Army Greece -> Bulgaria", "F rum S A gre - bul"},
    {"standard", "F aeg con con - gre", "F aeg C con - gre"},
    {"standard", "F nth C A lon - nth - nwy", "F nth C A lon - nwy"},
    {"standard", "hol hold", "hol H"},
    {"standard", "arm s army con", "arm S A con"},
    {"standard", "A mun r boh", "A mun - boh"},
    {"standard", "retreat A mun to boh", "A mun - boh"},
    {"standard", "Build a new unit in Brest", "build bre"},
    {"standard", "A mun - OTB", "A mun disband"},
    {"standard", "disband mun", "mun disband"},
    {"standard", "Builds a fleet in St Petersburg (north coast).", "build F stp/nc"},
    {"standard", "Builds an army in Paris", "build A par"},
    {"standard", "F bre b", "build F bre"},
    {"standard", "Defaults, removing the fleet in the Baltic Sea.", "remove F bal"},
    {"standard", "Build waived.", "waive"},
    {"standard", "waive a build", "waive"},
    {"standard", "F St. Pete(sc) goes to GoB", "F stp/sc - bot"},
    {"standard", "F nth S Ger F den", "F nth S F den"},
    {"standard", "F nth C (E) A lon - nwy", "F nth C A lon - nwy"},
    {"standard", "A mar supports hold par", "A mar S par"},
    {"standard", "The army at Marseilles support hold to Gascony", "A mar S gas"},
    {"standard", "A mar support move par - bur", "A mar S par - bur"},
    {"standard", "Marseilles support move to Burgundy from Paris", "mar S par - bur"},
    {"standard", "F nth convoy to nwy from lon", "F nth C lon - nwy"},
    {"standard", "A lon - nwy via nth", "A lon - nth - nwy"},
    {"standard", "A lon - tun (via eng, mao and wes)", "A lon - eng - mao - wes - tun"},
    {"standard", "A lon via the North Sea to nwy", "A lon - nth - nwy"},
    {"standard", "A lon - nwy convoyed by F nth", "A lon - nth - nwy"},
    {"standard", "A LON - NWY VIA", "A lon - nwy via convoy"},
    {"standard", "convoy A lon to nwy", "A lon - nwy via convoy"},
    {"standard", "convoy A lon to nwy with F nth", "F nth C A lon - nwy"},
    {"standard", "The army at London move to Wales via land.", "A lon - wal"},
    {"standard", "F mao to the north coast of Spain", "F mao - spa/nc"},
    {"standard", "F mao - Spain on the southern coast", "F mao - spa/sc"},
    {"standard", "F StPsc - Gulf Bothnia", "F stp/sc - bot"},
    {"standard", "F mao - spa n.c.", "F mao - spa/nc"},
    {"standard", "F mar - Gulf of Lyons", "F mar - lyo"},
    {"standard", "Romania S Tyrol", "rum S tyr"},
    {"standard", "F Heligoland Bight - Nth Sea", "F hel - nth"},
    {"standard", "A St.P S St-Petersburg", "A stp S stp"},
    {"standard", "Paris MOVE Burgundy -> Bounced", "par - bur"},
    {"standard", "A mar S A par (cut, dislodged)", "A mar S A par"},
    {"standard", "A par stays put, thanks", "A par H"},
    {"standard", "A par remains in Paris", "A par H"},
    {"standard", "France - A par H", "A par H"},
    {"standard", "Paris - support Marseilles", "par S mar"},
    {"standard", "Marseilles army supports the Paris army", "A mar S A par"},
    {"standard", "mar supports the attack on bur by par", "mar S par - bur"},
    {"standard", "support par to bur with mar", "mar S par - bur"},
    {"standard", "Attack Burgundy from Paris", "par - bur"},
    {"standard", "A mun S Rus war-sil", "A mun S war - sil"},
    {"standard", "A mun retreats off the board", "A mun disband"},
    {"ancient_med", "A Rome - Ravenna", "A rom - rav"},
    {"modern", "A mos S Ukrainian A kie", "A mos S A kie"},
    {"modern", "A mos S Ukranian A kie", "A mos S A kie"},
    {"chaos", "A ank S 3-StP Army sev - arm", "A ank S A sev - arm"},
    {"chaos", "F bul/ec S A-Ank F ank - bla", "F bul/ec S F ank - bla"},
    {"minorpower", "Spain S Portugal", "spa S por"},
    {"ancient_med", "A the H", "A the H"},
    {"modern", "F St-Petersburg H", "F stp H"},
    {"youngstown", "A osa moves to kyo", "A osa - kyo"},
    {"youngstown", "F Off Board C H", "F obc H"},
    {"empire", "A nc - sc", "A nca - sca"},

    {"standard", "A pra - bur", "unknown_place pra Paris"},
    {"standard", "Pariss - bur", "unknown_place Pariss Paris"},
    {"standard", "F North Sae H", "unknown_place North Sae North Sea"},
    {"standard", "A par - Qwerty", "unknown_place Qwerty -"},
    {"standard", "A liv - yor", "ambiguous_place liv -"},
    {"standard", "A par suport mar", "unexpected_word suport support"},
    {"standard", "A par - bur?", "unexpected_word ? -"},
    {"standard", "biuld A par", "not_an_order biuld build"},
    {"standard", "Thanks a lot", "not_an_order Thanks -"},
    {"standard", "", "not_an_order  -"},
    {"standard", "A par", "missing_action  -"},
    {"standard", "A par -", "missing_place  -"},
    {"standard", "A bur moves from par", "unexpected_word from -"},
    {"standard", "A bur \u2190 par", "unexpected_word \u2190 -"},
    {"standard", "A par - bur fails", "unexpected_word fails -"},
    {"standard", "A par holds in Burgundy", "unexpected_word Burgundy -"},
    {"standard", "A lon - nwy via nht", "unknown_place nht North Sea"},
    {"standard", "All units hold", "wholesale  -"},
    {"standard", "waive the rest", "wholesale  -"},
    {"standard", "Paris will move to Burgundy", "unexpected_word will -"},
    {"empire", "A Texas - Mexico", "unknown_place Texas -"},
    {"standard", "A mun - swi", "impassable Switzerland -"},
    {"standard", "par - the the the the the the the the the the the bur",
     "unknown_place the bur -"},
    {"standard", "lon-nth-nth-nth-nth-nth-nth-nth-nth-nth-nth-nth-nth-nth-nth-nth-nth-nth-bel",
     "route_too_long  -"},
};

static char *reading_of(const DipVariant *variant, const char *text)
{
    DipOrder order;
    DipRefusal why;
    if (!dip_order_parse(variant, 0, text, &order, &why))
        return g_strjoin(" ", dip_refusal_key(why.code), why.word,
                         why.suggestion ? why.suggestion : "-", NULL);
    GString *printed = g_string_new(NULL);
    dip_order_print(printed, variant, &order);
    return g_string_free(printed, false);
}

static void test_samples(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, samples[i].variant, NULL);
        g_autofree char *reading = reading_of(variant, samples[i].text);
        if (!g_str_equal(reading, samples[i].reading))
            g_test_fail_printf("'%s' was read as '%s'", samples[i].text, reading);
    }
}

static void check_name(const DipVariant *variant, int province, const char *name)
{
    static const char *const patterns[] = {"@ - @", "A @ S @", "F @ S A @ - @", "@ c @-@",
                                           "@ H",   "build @", "remove F @",    "@ disband"};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        g_autoptr(GString) text = g_string_new(patterns[i]);
        g_autoptr(GString) plain = g_string_new(patterns[i]);
        g_string_replace(text, "@", name, 0);
        g_string_replace(plain, "@", variant->provinces[province].abbreviation, 0);
        g_string_replace(plain, " c ", " C ", 0);
        if (strstr(patterns[i], "@-@"))
            g_string_replace(plain, "-", " - ", 0);
        g_autofree char *reading = reading_of(variant, text->str);
        if (!g_str_equal(reading, plain->str))
            g_test_fail_printf("%s: '%s' was read as '%s'", variant->name, text->str, reading);
    }
}

static void test_every_name_works_in_every_place(void)
{
    g_auto(GStrv) boards = boards_names(NULL);
    for (char **board = boards; *board; board++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, *board, NULL);
        for (int each = 0; each < variant->province_count; each++) {
            check_name(variant, each, variant->provinces[each].name);
            check_name(variant, each, variant->provinces[each].abbreviation);
            for (const char *const *alias = variant->provinces[each].aliases; *alias; alias++)
                check_name(variant, each, *alias);
        }
    }
}

static void test_split(void)
{
    g_auto(GStrv) orders = dip_order_split(NULL, " a; b (*cut, dislodged*),, c (; d ");
    g_assert_cmpstrv(orders, ((const char *[]){"a", "b (*cut, dislodged*)", "c (", "d", NULL}));
}

static void assert_split(const char *board, const char *line, const char *expected)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, board, NULL);
    g_auto(GStrv) orders = dip_order_split(variant, line);
    g_autofree char *joined = g_strjoinv("|", orders);
    g_assert_cmpstr(joined, ==, expected);
}

static void test_split_with_no_separator(void)
{
    const char *const pairs[][2] = {
        {"A par - bur A mar S A par - bur F bre H", "A par - bur|A mar S A par - bur|F bre H"},
        {"par-bur mar-spa, bre-mao. pic h.", "par-bur|mar-spa|bre-mao.|pic h."},
        {"build A par and build F stp (nc) waive", "build A par|build F stp (nc)|waive"},
        {"A par - bur or A par - pic", "A par - bur or A par - pic"},
        {"A par - bur A mar", "A par - bur A mar"},
        {"mar s par h bur r kie", "mar s par h bur r kie"}, /* Burgundy may hold or retreat */
        {"waive build in par", "waive build in par"},
        {"A par holds off bur", "A par holds off bur"},
        {"waive A par B", "waive|A par B"},
        {"A lon - nwy via convoy bre - mao", "A lon - nwy via convoy|bre - mao"},
        {"A smy - con bul - gre", "A smy - con|bul - gre"},
        {"A lon - nwy via convoy F nth - hel", "A lon - nwy via convoy|F nth - hel"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        assert_split("standard", pairs[i][0], pairs[i][1]);
    assert_split("minorpower", "A Spain S A Portugal A Belgium - Holland",
                 "A Spain S A Portugal|A Belgium - Holland");
}

static void test_one_phrase_for_several_orders(void)
{
    const char *const pairs[][2] = {
        {"waive 2", "waive|waive"},
        {"build A par and waive two builds", "build A par|waive builds|waive builds"},
        {"waive both builds", "waive builds|waive builds"},
        {"build A par, F bre and A mar; waive", "build A par|build F bre|build A mar|waive"},
        {"remove A par F bre", "remove A par|remove F bre"},
        {"Build fleets in Brest, Marseilles", "Build fleets in Brest|Build fleets Marseilles"},
        {"A mar & A gas S A par", "A mar S A par|A gas S A par"},
        {"A par H, A mar H, and F bre H", "A par H|A mar H|F bre H"},
        {"A lon - tun via eng, mao, wes, F eng H", "A lon - tun via eng, mao, wes|F eng H"},
        {"remove A par, keep A mar and F bre", "remove A par|keep A mar|keep F bre"},
        {"remove A par and A mar stays and F bre", "remove A par and A mar stays and F bre"},
        {"hold A par, A mar and A gas S A par", "hold A par|A mar S A par|A gas S A par"},
        {"waive and build A par and F bre", "waive|build A par|build F bre"},
        {"Paris, hold", "Paris, hold"},
        {"A mun disband, A kie", "A mun disband|A kie"},
        {"A mar, A gas S A par", "A mar|A gas S A par"},
        {"build A par, F bre, A mra,, waive", "build A par|F bre|A mra|waive"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        assert_split("standard", pairs[i][0], pairs[i][1]);
    assert_split("modern", "and - gib - mor and A sve H", "and - gib - mor|A sve H");
    assert_split("chaos", "3-StP: waive", "3-StP: waive");
}

static void test_a_list_past_the_limit_is_not_cut_short(void)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; i < 32; i++)
        g_string_append(line, "par H and ");
    g_string_append(line, "mar S A par - bur");
    assert_split("standard", line->str, line->str);
}

static void test_unit_words_come_in_any_order(void)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    const char *const texts[] = {"Italian Army Tyrolia", "tyr A Italy", "army italian tyl"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        DipUnit unit;
        g_assert_true(dip_unit_parse(variant, texts[i], &unit, NULL));
        g_assert_cmpint(unit.spot, ==, dip_find_province(variant, "Tyrolia"));
        g_assert_cmpint(unit.power, ==, dip_find_power(variant, "I"));
        g_assert_cmpint(unit.type, ==, DIP_ARMY);
    }
}

static void test_phases(void)
{
    const char *const pairs[][2] = {
        {"s1901m", "S1901M"},      {"W1901A", "F1901B"}, {"Fall 1903 Retreat", "F1903R"},
        {"Winter of 7", "F0007B"}, {"S1901B", NULL},     {"F1901", NULL},
        {"F99999999999M", NULL},   {"S1901M x", NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        DipPhase phase;
        char name[DIP_PHASE_TEXT];
        bool read = dip_phase_parse(pairs[i][0], &phase);
        g_assert_cmpstr(read ? dip_phase_format(phase, name) : NULL, ==, pairs[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/order-text/samples", test_samples);
    g_test_add_func("/order-text/every-name", test_every_name_works_in_every_place);
    g_test_add_func("/order-text/split", test_split);
    g_test_add_func("/order-text/no-separator", test_split_with_no_separator);
    g_test_add_func("/order-text/several", test_one_phrase_for_several_orders);
    g_test_add_func("/order-text/long-list", test_a_list_past_the_limit_is_not_cut_short);
    g_test_add_func("/order-text/unit", test_unit_words_come_in_any_order);
    g_test_add_func("/order-text/phases", test_phases);
    return g_test_run();
}
