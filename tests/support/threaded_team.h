/* A team whose ranks are threads, so that the distributed sweep is tested without MPI. */
#ifndef GW_TESTS_THREADED_TEAM_H
#define GW_TESTS_THREADED_TEAM_H

#include <pthread.h>

#include "count/dense/pass.h"
#include "support/helpers.h"

enum { MOST_RANKS = 5 };

typedef struct crew {
    struct rank_member {
        team team;
        struct crew *crew;
        gw_context *context;
        pthread_t thread;
    } members[MOST_RANKS];
    struct letter {
        const void *bytes;
        size_t size;
        bool waits;
    } letters[MOST_RANKS][MOST_RANKS]; /* by sender and receiver */
    pthread_mutex_t lock;
    pthread_cond_t change;
} crew;

static void trade_letters(const team *team, int peer, const void *out, size_t out_size, void *in,
                          size_t in_size) {
    crew *c = ((const struct rank_member *)team)->crew;
    struct letter *own = &c->letters[team->rank][peer], *other = &c->letters[peer][team->rank];
    pthread_mutex_lock(&c->lock);
    *own = (struct letter){out, out_size, true};
    pthread_cond_broadcast(&c->change);
    while (!other->waits)
        pthread_cond_wait(&c->change, &c->lock);
    if (other->size != in_size)
        abort();
    if (in_size)
        memcpy(in, other->bytes, in_size);
    other->waits = false;
    pthread_cond_broadcast(&c->change);
    while (own->waits)
        pthread_cond_wait(&c->change, &c->lock);
    pthread_mutex_unlock(&c->lock);
}

static void unite_by_letters(const team *team, void *bytes, size_t size) {
    uint8_t *theirs = must(malloc(size));
    for (int peer = 1; team->rank == 0 && peer < team->size; peer++) {
        trade_letters(team, peer, NULL, 0, theirs, size);
        for (size_t i = 0; i < size; i++)
            ((uint8_t *)bytes)[i] |= theirs[i];
    }
    for (int peer = 1; team->rank == 0 && peer < team->size; peer++)
        trade_letters(team, peer, bytes, size, NULL, 0);
    if (team->rank > 0) {
        trade_letters(team, 0, bytes, size, NULL, 0);
        trade_letters(team, 0, NULL, 0, bytes, size);
    }
    free(theirs);
}

static void *serve_in_thread(void *context) {
    serve_passes(context);
    return NULL;
}

/* The leader's context becomes rank 0. */
static void start_crew(crew *c, gw_context *leader, int size) {
    memset(c, 0, sizeof *c);
    pthread_mutex_init(&c->lock, NULL);
    pthread_cond_init(&c->change, NULL);
    for (int rank = 0; rank < size; rank++) {
        struct rank_member *m = &c->members[rank];
        *m = (struct rank_member){{rank, size, trade_letters, unite_by_letters},
                                  c,
                                  .context = rank ? must(gw_context_new()) : leader};
        m->context->team = &m->team;
        if (rank)
            assert_int_equal(pthread_create(&m->thread, NULL, serve_in_thread, m->context), 0);
    }
}

static void end_crew(crew *c) {
    dismiss_team(&c->members->team);
    c->members->context->team = NULL;
    for (int rank = 1; rank < c->members->team.size; rank++) {
        pthread_join(c->members[rank].thread, NULL);
        gw_context_free(c->members[rank].context);
    }
    pthread_cond_destroy(&c->change);
    pthread_mutex_destroy(&c->lock);
}

#endif
