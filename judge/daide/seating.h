/* The inside of a host: who sits where, and how they are told things. */
#pragma once
#include "judge/daide/frame.h"
#include "judge/daide/lexicon.h"
#include "judge/daide/options.h"

typedef enum {
    CLIENT_NEW,     /* its initial frame is awaited */
    CLIENT_VISITOR, /* may ask questions */
    CLIENT_NAMED,   /* has sent NME, and has not accepted the map yet */
    CLIENT_OBSERVER,
    CLIENT_PLAYER,
    CLIENT_DISMISSED,
} ClientState;

struct Client {
    ClientState state;
    int64_t connected_at;
    GByteArray *input, *output;
    char *name, *version;
    DipPower power; /* of a player, else DIP_NONE */
    bool welcomed;  /* has had HLO */
    int wrong_passcodes;
    bool alarms[MOST_TOKEN_INTEGER + 1]; /* by the seconds left at which it wants TME */
};

typedef struct {
    Client *client;      /* or NULL */
    DipPlayer *computer; /* or NULL */
    char *name, *version;
    int passcode;
    bool in_disorder;
    bool no_press; /* it has said that it understands none */

    /* For this phase only. */
    bool waits, wants_draw;
    bool has_spoken, has_thought; /* of a computer */
} HostSeat;

typedef enum { HOST_FORMING, HOST_PLAYING, HOST_OVER } HostStage;

struct Host {
    HostOptions options;
    DipRecord *record;
    Lexicon lexicon;
    HostStage stage;
    GPtrArray *clients;
    HostSeat seats[DIP_MAX_POWERS];
    int seat_count;
    int64_t now;
    int64_t opened;   /* when the phase began */
    int64_t deadline; /* if options.seconds is set */
    int seconds_told; /* alarms for this many seconds left, or more, have rung */
    bool last_call;   /* the deadline has passed, and what had arrived by then is being read */
};

static inline DipStep *current_step(const Host *host)
{
    return dip_record_last(host->record);
}

static inline bool is_past_deadline(const Host *host)
{
    return host->options.seconds && host->now >= host->deadline;
}

/* The powers that have a unit or a center. */
DipPowerSet survivors(const Host *host);

bool has_joined(const Client *client);

/* Sends to one client, or if that is NULL to all who have joined. `tell_new` frees the message. */
void tell(Host *host, Client *client, Span message);
void tell_new(Host *host, Client *client, Message *message);

/* Sends "HEAD (inside)". */
void tell_about(Host *host, Client *client, DaideToken head, Span inside);

/* Hears no more from a client, and takes it from its seat. */
void dismiss(Host *host, Client *client);

/* Dismisses with OFF. */
void switch_off(Host *host, Client *client);

/* Ends the game, and switches everyone off. */
void dismiss_all(Host *host);

/* Tells everyone that a power is in civil disorder, or is back from it. */
void set_disorder(Host *host, int power, bool in_disorder);

/* Sends FRM to the client in a seat, if there is one. */
void tell_press(Host *host, int reader, int sender, Span readers, Span press);
