/* The words that tell a mail program's lines from a player's, where shape alone cannot. */
#pragma once
#include <stdbool.h>

/* Whether a line opens with a command that takes a date or an address. Such a line can look like
 * an attribution, and must never be dropped as one. */
bool wording_is_command(const char *text);

/* Whether it begins as an order does, past a bullet or a label: "France: A par - bur". */
bool wording_opens_order(const char *text);

/* Whether it does, or has a word or sign that orders have. A subject line often has one too. */
bool wording_may_be_order(const char *text);

/* Whether it ends as an attribution does in one of the commoner languages. */
bool wording_says_wrote(const char *text);

/* "France wrote:" and "Begin forwarded message:", which have neither date nor address. */
bool wording_is_lead_in(const char *text);

/* "--- Original Message ---", in the exact words of some mail program. */
bool wording_names_earlier_mail(const char *text);

/* Whether it opens with Outlook's "Sent:", in one of its languages. */
bool wording_is_sent_label(const char *text);

/* "Anne Martin reacted to your message:". */
bool wording_says_reacted(const char *text);

/* "Sent from my iPhone": a short line with such words and the name of a phone or mail program. */
bool wording_is_tagline(const char *text);
