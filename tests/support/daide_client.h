/* A DAIDE client for tests, and `judge daide` on loopback for it to talk to. Messages are written
 * as in the protocol's documents: "SUB ((FRA AMY PAR) MTO BUR)". */
#pragma once
#include "judge/daide/frame.h"

#include <gio/gio.h>

typedef struct TestHost TestHost;

/* Runs `judge daide OPTIONS` on a free port. */
TestHost *test_host_start(const char *options);
void test_host_free(TestHost *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestHost, test_host_free)

/* Sends a signal, unless it is 0; then waits for a clean exit and returns the record. */
char *test_host_finish(TestHost *host, int signal);

typedef struct TestClient TestClient;

/* A bare connection; and one that has greeted the host and learned its tokens. */
TestClient *test_client_dial(const TestHost *host);
TestClient *test_client_connect(const TestHost *host);
void test_client_free(TestClient *client);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestClient, test_client_free)

/* Connects, gives a name and accepts the map. */
TestClient *test_client_join(const TestHost *host, const char *name);

void test_client_write(TestClient *client, const char *bytes, size_t size);
void test_client_send(TestClient *client, const char *text);

/* The next message that starts with `start`, passing over others; it lasts until the next call.
 * The other frames read as "FM" and "EM 14", and the end of the connection as "EOF". */
const char *test_client_await(TestClient *client, const char *start);

/* Sends a message, unless it is NULL, and asserts that the very next one is `answer`. */
#define assert_answer(client, message, answer)                                                     \
    g_assert_cmpstr(test_client_ask(client, message), ==, answer)
const char *test_client_ask(TestClient *client, const char *message);
