#include "judge/game/password.h"

#include <errno.h>
#include <sodium.h>

#include "judge/base/error.h"

enum { PASSES = 2, MEMORY_BYTES = 19 * 1024 * 1024 };

typedef struct {
    const char *password;
    const char *hash;
} Attempt;

static char *normalized(const char *password)
{
    g_autofree char *composed = g_utf8_normalize(password, -1, G_NORMALIZE_NFKC);
    char *folded = g_utf8_casefold(composed ? composed : "", -1);
    /* Every last stop: a line has already lost one, but only if the password ended it. */
    for (size_t end = strlen(folded); end > 1 && folded[end - 1] == '.'; end--)
        folded[end - 1] = '\0';
    return folded;
}

static void *make_hash(void *data)
{
    const Attempt *attempt = data;
    char hash[crypto_pwhash_STRBYTES];
    int failed = crypto_pwhash_str_alg(hash, attempt->password, strlen(attempt->password), PASSES,
                                       MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13);
    return g_strdup(failed ? "" : hash);
}

const char *password_hash(Judge *judge, const char *password)
{
    g_autofree char *plain = normalized(password);
    g_autofree char *key = g_strconcat("hash ", plain, NULL);
    const char *hash =
        judge_slow_step(judge, &(SlowStep){key, make_hash, &(Attempt){.password = plain}, g_free});
    if (!hash || *hash)
        return hash;
    db_fail(judge->db, g_error_new_literal(JUDGE_ERROR, JUDGE_ERROR_TEMPORARY,
                                           "there is too little memory to hash a password"));
    return NULL;
}

typedef enum { CHECK_WRONG, CHECK_RIGHT, CHECK_NO_MEMORY } Check;

/* libsodium fails alike for a wrong password and for want of memory; only errno tells. */
static void *verify(void *data)
{
    const Attempt *attempt = data;
    errno = 0;
    if (crypto_pwhash_str_verify(attempt->hash, attempt->password, strlen(attempt->password)) == 0)
        return GINT_TO_POINTER(CHECK_RIGHT);
    return GINT_TO_POINTER(errno == 0 || errno == EINVAL ? CHECK_WRONG : CHECK_NO_MEMORY);
}

bool password_matches(Judge *judge, const char *hash, const char *password)
{
    if (!hash)
        return false;
    g_autofree char *plain = normalized(password);
    g_autofree char *key = g_strjoin(" ", "check", hash, plain, NULL);
    int check = GPOINTER_TO_INT(
        judge_slow_step(judge, &(SlowStep){key, verify, &(Attempt){plain, hash}, NULL}));
    if (check == CHECK_NO_MEMORY)
        db_fail(judge->db, g_error_new_literal(JUDGE_ERROR, JUDGE_ERROR_TEMPORARY,
                                               "there is too little memory to check a password"));
    return check == CHECK_RIGHT;
}
