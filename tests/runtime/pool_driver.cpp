// Drives pool.cpp, which comes before this text, with plain memory that only the pool puts in order.

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>

struct Cells {
    int round, values[300];
};

static void add_round(const void* arguments, int first, int last) {
    Cells* cells = (Cells*)arguments;
    for (int at = first; at < last; at++) cells->values[at] += cells->round;
    if (first % 5 == 0) sched_yield();
}

static const Threading POSIX = {
    [](void (*body)(void*), void* argument) {
        pthread_t thread;
        pthread_create(&thread, nullptr, (void* (*)(void*))body, argument);
        return (unsigned long)pthread_detach(thread);
    },
    []() -> void* {
        sem_t* lock = new sem_t;
        return sem_init(lock, 0, 1), lock;
    },
    [](void* lock) { delete (sem_t*)lock; },
    [](void* lock, int) { return sem_wait((sem_t*)lock); },
    [](void* lock) { sem_post((sem_t*)lock); },
};

static void* call_often(void* pool) {
    for (int round = 1; round <= 40; round++) {
        Cells cells = {round, {}};
        int count = round * 37 % 300;
        pool_run((Pool*)pool, add_round, &cells, count);
        for (int at = 0; at < 300; at++) {
            if (cells.values[at] != (at < count ? round : 0)) __builtin_trap();
        }
    }
    return nullptr;
}

int main() {
    for (int cores = 1; cores <= 6; cores++) {
        Pool *unused = new Pool{POSIX}, *pool = new Pool{POSIX};
        pool_open(unused, cores), pool_close(unused), delete unused;
        pool_open(pool, cores);
        pthread_t rival;
        pthread_create(&rival, nullptr, call_often, pool);
        call_often(pool);
        pthread_join(rival, nullptr);
        pool_close(pool), delete pool;
    }
    puts("in order");
}
