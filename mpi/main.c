/* The command as one rank of an MPI job. Rank 0 is the ordinary command, and the others serve its
 * dense sweeps. By default any error of MPI's, such as a lost rank, ends the whole job. */
#include <mpi.h>
#include <signal.h>

#include "base/machine.h"
#include "count/dense/pass.h"
#include "system/interrupt.h"
#include "system/system.h"

/* The library's messages are far shorter than an int can count. */
static void trade(const team *team, int peer, const void *out, size_t out_size, void *in,
                  size_t in_size) {
    (void)team;
    MPI_Sendrecv(out, (int)out_size, MPI_BYTE, peer, 0, in, (int)in_size, MPI_BYTE, peer, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void unite(const team *team, void *bytes, size_t size) {
    (void)team;
    MPI_Allreduce(MPI_IN_PLACE, bytes, (int)size, MPI_BYTE, MPI_BOR, MPI_COMM_WORLD);
}

static team world = {.trade = trade, .unite = unite};
static double memory_of_rank;

/* Ranks on one machine share its memory, and the poorest rank sets the plan. */
static void measure_memory(void) {
    MPI_Comm machine = MPI_COMM_NULL;
    int neighbours = 1;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours);
    MPI_Comm_free(&machine);
    memory_of_rank = MIN(machine_memory() / neighbours, (double)(SIZE_MAX / 2));
    MPI_Allreduce(MPI_IN_PLACE, &memory_of_rank, 1, MPI_DOUBLE, MPI_MIN, MPI_COMM_WORLD);
}

static void join_team(gw_context *context) {
    context->team = &world;
    atomic_store(&context->machine_bytes, (size_t)memory_of_rank);
}

/* A signal cancels this rank's work, and the team then stops together. */
static void serve(void) {
    gw_context *context = gw_context_new();
    if (!context) {
        MPI_Abort(MPI_COMM_WORLD, 3);
        return;
    }
    join_team(context);
    extend_grace(true);
    catch_interrupts(context);
    serve_passes(context);
    catch_interrupts(NULL);
    gw_context_free(context);
}

int main(int argc, char **argv) {
    int threading = 0, code = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &world.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &world.size);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    measure_memory();
    if (world.rank == 0) {
        mark_output_relayed();
        code = run_gridwalk(argv, join_team);
        dismiss_team(&world);
    } else {
        serve();
    }
    MPI_Finalize();
    return code;
}
