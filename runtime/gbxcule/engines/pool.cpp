// Runs a kernel's threads on several cores. Each core takes the next small share when it is done
// with its last, so machines with uneven work even out. The caller works too.

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

typedef void (*Kernel)(const void* arguments, int first, int last);

class Pool {
public:
    explicit Pool(int cores) {
        try {
            for (int core = 1; core < cores; core++) helpers.emplace_back([this] { serve(); });
        } catch (const std::system_error&) {
            // The system allows no more threads, so go on with those that started.
        }
    }

    ~Pool() {
        {
            std::lock_guard<std::mutex> lock(mutex);
            closing = true;
        }
        posted.notify_all();
        for (std::thread& helper : helpers) helper.join();
    }

    void run(Kernel kernel, const void* arguments, int count) {
        std::lock_guard<std::mutex> one_at_a_time(turn);
        std::unique_lock<std::mutex> lock(mutex);
        job = {kernel, arguments, count, std::max(1, count / (SHARES_PER_CORE * int(helpers.size() + 1)))};
        next = 0;
        lock.unlock();
        posted.notify_all();
        work();
        lock.lock();
        finished.wait(lock, [this] { return working == 0; });
    }

private:
    static constexpr int SHARES_PER_CORE = 64;

    void work() {
        for (long long first; (first = next.fetch_add(job.share)) < job.count;) {
            job.kernel(job.arguments, int(first), int(std::min<long long>(first + job.share, job.count)));
        }
    }

    void serve() {
        std::unique_lock<std::mutex> lock(mutex);
        while (true) {
            posted.wait(lock, [this] { return closing || next < job.count; });
            if (closing) return;
            working++;
            lock.unlock();
            work();
            lock.lock();
            if (--working == 0) finished.notify_one();
        }
    }

    struct {
        Kernel kernel;
        const void* arguments;
        int count, share;
    } job = {};
    std::atomic<long long> next{0};
    int working = 0;
    bool closing = false;
    std::mutex turn, mutex;
    std::condition_variable posted, finished;
    std::vector<std::thread> helpers;
};

extern "C" Pool* pool_open(int cores) { return new Pool(cores); }
extern "C" void pool_close(Pool* pool) { delete pool; }
extern "C" void pool_run(Pool* pool, Kernel kernel, const void* arguments, int count) {
    pool->run(kernel, arguments, count);
}
