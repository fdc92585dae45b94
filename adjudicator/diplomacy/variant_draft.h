/* A variant while its file is being read; shared by variant_file.c and variant_links.c. */
#pragma once
#include "adjudicator/diplomacy/source.h"
#include "adjudicator/diplomacy/variant.h"

typedef struct {
    DipSource source;
    DipVariant *variant;

    /* The variant's own arrays, while they may still be written. */
    DipPowerInfo *powers;
    DipProvinceInfo *provinces;
    DipSpotInfo *spots;
    DipUnit *units;

    /* The block that the current line is in: one of these, or neither. */
    DipPower power;
    DipProvince province;
    int powers_seen, provinces_seen;

    DipPowerSet homes_listed;
    bool has_start;
    int win_line;
    int link_lines[DIP_MAX_SPOTS][3]; /* by spot and DipUnitType, for errors */
} DipDraft;

/* Makes the variant own a block of memory, or a copy of a text, and returns it. */
void *dip_draft_keep(DipDraft *draft, void *memory);
char *dip_draft_copy(DipDraft *draft, const char *text);

/* Looks a spot up, or fails with "unknown WHAT" and a suggestion. */
bool dip_draft_find(DipDraft *draft, const char *what, const char *name, DipSpot *spot,
                    GError **error);

/* Read the current line: "fleet/nc" to declare its coast, and "army", "fleet" or "weak" for its
 * neighbors once every spot is declared. */
bool dip_draft_declare_coast(DipDraft *draft, GError **error);
bool dip_draft_read_links(DipDraft *draft, GError **error);

/* Checks that every link goes both ways, and works out what follows from the links. */
bool dip_draft_finish_links(DipDraft *draft, GError **error);
