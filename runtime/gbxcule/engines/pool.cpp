// Runs a kernel's threads on several cores. Each core takes the next small share when it is done
// with its last, so machines with uneven work even out. The caller works too.
//
// Whatever passes between threads passes through `mutex`: a helper takes it before its first share
// and after its last, and the caller before and after the job. So a weakly ordered CPU needs no
// fence, and `next` only has to give each share out once.

// Python's threads and locks, which are alike on every system and need no GIL. Any thread may
// release a lock, so one that is held serves to wait on.
struct Threading {
    unsigned long (*start)(void (*body)(void*), void* argument);
    void* (*new_lock)();
    void (*free_lock)(void*);
    int (*acquire)(void*, int waits);
    void (*release)(void*);
};

struct Job {
    void (*kernel)(const void* arguments, int first, int last);
    const void* arguments;
    int count, share;
};

struct Sleeper {
    void* bell;
    Sleeper* below;
};

// The caller gives it 256 bytes, which start with `Threading` and are otherwise zero.
struct Pool : Threading {
    static constexpr int SHARES_PER_CORE = 64;
    void *turn, *mutex, *finished;
    Job job;
    long long next;
    Sleeper* sleepers;
    int helpers, working;
    bool is_awaited, is_closing;

    void take(void* lock) { acquire(lock, true); }

    void work() {
        for (long long first; (first = __atomic_fetch_add(&next, job.share, __ATOMIC_RELAXED)) < job.count;) {
            job.kernel(job.arguments, int(first), job.count - first > job.share ? int(first + job.share) : job.count);
        }
    }

    // With the mutex held, which it releases. The caller works, and then waits for all who joined.
    void rouse_and_work() {
        Sleeper* sleeper = sleepers;
        sleepers = nullptr;
        release(mutex);
        while (sleeper) {
            void* bell = sleeper->bell;
            sleeper = sleeper->below;
            release(bell);
        }
        work();
        take(mutex);
        bool waits = is_awaited = working > 0;
        release(mutex);
        if (waits) take(finished);
    }

    // With the mutex held, which it releases.
    void stop_working() {
        bool is_last = --working == 0 && is_awaited;
        release(mutex);
        if (is_last) release(finished);
    }

    void serve() {
        Sleeper self = {new_lock(), nullptr};
        take(self.bell);
        for (take(mutex); !is_closing; take(mutex)) {
            if (__atomic_load_n(&next, __ATOMIC_RELAXED) < job.count) {
                working++;
                release(mutex);
                work();
                take(mutex);
                stop_working();
            } else {
                self.below = sleepers, sleepers = &self;
                release(mutex);
                take(self.bell);
            }
        }
        free_lock(self.bell);
        stop_working();
    }
};
static_assert(sizeof(Pool) <= 256);

// With the GIL held. If the system allows no more threads, it goes on with those that started.
extern "C" void pool_open(Pool* pool, int cores) {
    pool->turn = pool->new_lock(), pool->mutex = pool->new_lock(), pool->finished = pool->new_lock();
    pool->take(pool->finished);
    auto serve = [](void* pool) { static_cast<Pool*>(pool)->serve(); };
    while (pool->helpers < cores - 1 && pool->start(serve, pool) != ~0ul) pool->helpers++;
}

extern "C" void pool_run(Pool* pool, decltype(Job::kernel) kernel, const void* arguments, int count) {
    int share = count / (Pool::SHARES_PER_CORE * (pool->helpers + 1));
    pool->take(pool->turn);
    pool->take(pool->mutex);
    pool->job = {kernel, arguments, count, share ? share : 1};
    pool->next = 0, pool->is_awaited = false;
    pool->rouse_and_work();
    pool->release(pool->turn);
}

// Leaving is each helper's last job.
extern "C" void pool_close(Pool* pool) {
    pool->take(pool->mutex);
    pool->job = {}, pool->working = pool->helpers, pool->is_awaited = false, pool->is_closing = true;
    pool->rouse_and_work();
    pool->free_lock(pool->turn), pool->free_lock(pool->mutex), pool->free_lock(pool->finished);
}
