// Runs a launch one block at a time, in warps whose lanes part at branches and meet at joins.
#include <algorithm>
#include <deque>

#include "operations.h"

// Mirrored in simulator.py.
struct Launch {
    const Instruction* code;
    const Routine* routines;
    const s32* lists;
    const u64* registers;  // what each starts with
    const u8* arguments;
    u8* constants;
    u64* warp_issues;
    const Allocation* allocations;
    // Called for each path of calls, parents first.
    void (*report)(s32 parent, s32 routine, const Count* counts);
    u64 most_issues;
    s32 routine_count, register_count, constant_size, shared_size, local_size, kernel, allocation_count;
    s32 grid, block, fault_pc;
    char fault[256];
};

namespace {

constexpr u8 POISON = 0xCD;
// The first registers, in the order of lowering.SPECIAL_REGISTERS.
enum Special { TID, NTID, CTAID, NCTAID, LANE };

const auto NAMED = all_operations();
const auto OPERATIONS = [] {
    std::vector<Operation> operations;
    for (auto& named : NAMED) operations.push_back(named.second);
    return operations;
}();

// A routine as reached by one path of calls.
struct Context {
    Context* parent;
    s32 index, routine;
    std::vector<Count> counts;
    std::map<s32, Context*> callees;
};

// An entry of the reconvergence stack: `expected` lanes are to meet at `pc`.
struct Join {
    Join* outer;
    Context* context;
    s32 pc;
    bool is_return;
    Mask expected, arrived;
};

// Lanes that run together.
struct Path {
    Join* join;
    Context* context;
    s32 pc;
    Mask mask;
};

class Profile {
    std::deque<Context> contexts;
    Launch& launch;

public:
    explicit Profile(Launch& launch) : launch(launch) { add(nullptr, launch.kernel); }
    Context* root() { return &contexts.front(); }

    Context* callee(Context* caller, s32 routine) {
        Context*& known = caller->callees[routine];
        return known ? known : known = add(caller, routine);
    }

    void report() {
        for (Context& c : contexts) launch.report(c.parent ? c.parent->index : -1, c.routine, c.counts.data());
    }

private:
    Context* add(Context* parent, s32 routine) {
        for (Context* c = parent; c; c = c->parent) {
            if (c->routine == routine) throw Fault{"recursion is not supported"};
        }
        std::vector<Count> counts(launch.routines[routine].length);
        return &contexts.emplace_back(Context{parent, s32(contexts.size()), routine, counts, {}});
    }
};

class Warp {
    Launch& launch;
    Profile& profile;
    std::vector<u64> registers;
    std::vector<u8> local;
    Lanes lanes;
    std::deque<Join> joins;
    std::vector<Join*> unused;
    std::vector<Path> ready, blocked;

public:
    Mask alive = 0;
    u64 issues = 0;

    Warp(Launch& launch, Profile& profile, std::vector<u8>& shared)
        : launch(launch), profile(profile), registers(32 * launch.register_count), local(32 * launch.local_size, POISON) {
        for (size_t n = 0; n < registers.size(); n++) registers[n] = launch.registers[n / 32];
        lanes.registers = reinterpret_cast<u64(*)[32]>(registers.data());
        lanes.spaces[SHARED] = {shared.data(), shared.size()};
        lanes.spaces[LOCAL] = {local.data(), u64(launch.local_size)};
        lanes.spaces[CONSTANT] = {launch.constants, u64(launch.constant_size)};
        lanes.allocations = {launch.allocations, size_t(launch.allocation_count)};
    }

    void start(u64 block, u32 warp) {
        const Routine& kernel = launch.routines[launch.kernel];
        alive = ~0u >> (32 - std::min(launch.block - 32 * warp, 32u));
        issues = 0;
        auto r = lanes.registers;
        EACH_LANE(l, alive) {
            r[TID][l] = 32 * warp + l, r[NTID][l] = launch.block, r[LANE][l] = l;
            r[CTAID][l] = block, r[NCTAID][l] = launch.grid;
            memcpy(&local[l * launch.local_size + kernel.parameters], launch.arguments, kernel.parameter_size);
        }
        ready.push_back({nullptr, profile.root(), kernel.entry, alive});
    }

    // Until every lane has exited or is at the block's barrier.
    void run() {
        do {
            while (!ready.empty()) {
                Path path = ready.back();
                ready.pop_back();
                follow(path);
            }
        } while (finish_warp_sync() || give_up_a_join());
        for (Path& path : blocked) {
            launch.fault_pc = path.pc;
            if (kind_at(path.pc) != BLOCK_SYNC) fail("deadlock: members of the mask never come to lanes", path.mask);
        }
    }

    void pass_barrier() { resume(~0u); }

private:
    Kind kind_at(s32 pc) { return OPERATIONS[launch.code[pc].operation].kind; }

    void follow(Path path) {
        const Routine& routine = launch.routines[path.context->routine];
        const int width = std::popcount(path.mask);
        for (;;) {
            const Instruction& i = launch.code[launch.fault_pc = path.pc];
            if (i.is_join) {
                if (Join* join = find_join(path.join, path.pc)) return arrive(path, join);
            }
            lanes.count = &path.context->counts[path.pc - routine.entry];
            lanes.count->issues++, lanes.count->lanes += width;
            issues += i.is_counted;
            Mask on = path.mask;
            if (i.guard >= 0) {
                EACH_LANE(l, path.mask) on ^= Mask((lanes.registers[i.guard][l] & 1) == u64(i.guard_is_negated)) << l;
            }
            const Operation& operation = OPERATIONS[i.operation];
            if (operation.kind == PLAIN) {
                if (on) operation.run(lanes, i, on);
                path.pc++;
                continue;
            }
            if (issues > launch.most_issues) fail("a warp passed the limit of issues,", launch.most_issues);
            const s32* targets = launch.lists + i.targets + 1;
            switch (operation.kind) {
            case BRANCH:
                if (on && on != path.mask) {
                    add_joins(path, i);
                    ready.push_back({path.join, path.context, targets[0], on});
                    ready.push_back({path.join, path.context, path.pc + 1, path.mask & ~on});
                    return;
                }
                path.pc = on ? targets[0] : path.pc + 1;
                break;
            case INDEXED:
                return branch_by_index(path, i);
            case CALL:
                return call(path, i);
            case RETURN:
                return arrive(path, frame_of(path.join));
            case EXIT:
                alive &= ~path.mask;
                return leave(path, nullptr);
            default:
                if (operation.kind == BLOCK_SYNC || members(path) & ~path.mask) return blocked.push_back(path);
                if (operation.run) operation.run(lanes, i, path.mask);
                path.pc++;
            }
        }
    }

    // Visits each set of lanes for which F gives one value.
    template <class F, class V> void each_group(Mask mask, F value_of, V visit) {
        while (mask) {
            s32 value = value_of(std::countr_zero(mask));
            Mask same = 0;
            EACH_LANE(l, mask) same |= Mask(value_of(l) == value) << l;
            visit(value, same);
            mask &= ~same;
        }
    }

    void branch_by_index(Path path, const Instruction& i) {
        const s32* targets = launch.lists + i.targets;
        auto target_of = [&](u32 lane) {
            u32 index = lanes.registers[i.r[0]][lane];
            if (index >= u32(targets[0])) fail("branch index out of range:", index);
            return targets[index + 1];
        };
        each_group(path.mask, target_of, [&](s32 pc, Mask mask) {
            if (mask != path.mask) add_joins(path, i);
            ready.push_back({path.join, path.context, pc, mask});
        });
    }

    // A function's address is its index plus one. Arguments wait at the start of local memory.
    void call(Path path, const Instruction& i) {
        auto routine_of = [&](u32 lane) {
            u64 address = lanes.registers[i.r[0]][lane];
            if (address - 1 >= u64(launch.routine_count)) fail("call to no function:", address);
            return s32(address - 1);
        };
        push_join(path, path.pc + 1, true);
        each_group(path.mask, routine_of, [&](s32 index, Mask mask) {
            const Routine& routine = launch.routines[index];
            EACH_LANE(l, mask) {
                u8* own = &local[l * launch.local_size];
                memcpy(own + routine.parameters, own, routine.parameter_size);
            }
            ready.push_back({path.join, profile.callee(path.context, index), routine.entry, mask});
        });
    }

    // ---- The reconvergence stack

    static Join* find_join(Join* join, s32 pc) {
        for (; join && !join->is_return; join = join->outer) {
            if (join->pc == pc) return join;
        }
        return nullptr;
    }

    static Join* frame_of(Join* join) {
        while (join && !join->is_return) join = join->outer;
        return join;
    }

    void push_join(Path& path, s32 pc, bool is_return) {
        if (unused.empty()) unused.push_back(&joins.emplace_back());
        *unused.back() = {path.join, path.context, pc, is_return, path.mask, 0};
        path.join = unused.back();
        unused.pop_back();
    }

    void add_joins(Path& path, const Instruction& i) {
        const s32* list = launch.lists + i.joins;
        for (s32 n = 1; n <= list[0]; n++) {
            if (!find_join(path.join, list[n])) push_join(path, list[n], false);
        }
    }

    void release(Join* join) {
        if (join->arrived) ready.push_back({join->outer, join->context, join->pc, join->arrived});
        join->expected &= ~join->arrived;
        join->arrived = 0;
        if (!join->expected) unused.push_back(join);
    }

    // The joins inside `outer` stop waiting for these lanes.
    void leave(Path& path, Join* outer) {
        for (; path.join != outer; path.join = path.join->outer) {
            path.join->expected &= ~path.mask;
            if (path.join->expected == path.join->arrived) release(path.join);
        }
    }

    void arrive(Path path, Join* join) {
        leave(path, join);
        join->arrived |= path.mask;
        if (join->arrived == join->expected) release(join);
    }

    // ---- Waiting for named lanes

    Mask members(const Path& path) {
        Mask all = 0;
        EACH_LANE(l, path.mask) {
            Mask named = lanes.registers[launch.code[path.pc].r[7]][l];
            if (!(named >> l & 1)) fail("a lane is missing from its own member mask", named);
            all |= named;
        }
        return all & alive;
    }

    bool finish_warp_sync() {
        for (Path& first : blocked) {
            const Instruction& i = launch.code[launch.fault_pc = first.pc];
            if (kind_at(first.pc) != WARP_SYNC) continue;
            Handler run = OPERATIONS[i.operation].run;
            Mask here = 0, needed = first.mask;
            for (size_t round = 0; round < blocked.size(); round++) {
                for (Path& path : blocked) {
                    bool matches = run ? path.pc == first.pc : launch.code[path.pc].operation == i.operation;
                    if (matches && path.mask & needed) here |= path.mask, needed |= path.mask | members(path);
                }
            }
            if (here != needed) continue;
            if (run) run(lanes, i, here);
            resume(here);
            return true;
        }
        return false;
    }

    // Blocked lanes go on, as one path if they are at one place in one call.
    void resume(Mask mask) {
        std::vector<Path> going;
        for (Path path : blocked) {
            if (!(path.mask & mask)) continue;
            path.pc++;
            auto same = std::find_if(going.begin(), going.end(), [&](Path& other) {
                return other.pc == path.pc && frame_of(other.join) == frame_of(path.join);
            });
            if (same == going.end()) {
                going.push_back(path);
                continue;
            }
            Join* common = path.join;
            while (common && !(common->expected & same->mask)) common = common->outer;
            leave(path, common), leave(*same, common);
            same->mask |= path.mask;
        }
        std::erase_if(blocked, [&](Path& path) { return path.mask & mask; });
        ready.insert(ready.end(), going.begin(), going.end());
    }

    // Lanes at a join cannot wait for blocked lanes that in turn wait for them.
    bool give_up_a_join() {
        for (Path& path : blocked) {
            Mask awaited = kind_at(path.pc) == WARP_SYNC ? members(path) : alive;
            for (Join* join = path.join; join; join = join->outer) {
                if (join->arrived & awaited) return release(join), true;
            }
        }
        return false;
    }
};

void run_grid(Launch& launch) {
    Profile profile(launch);
    std::vector<u8> shared(launch.shared_size);
    std::deque<Warp> warps;
    while (32 * warps.size() < u32(launch.block)) warps.emplace_back(launch, profile, shared);
    u64* issues = launch.warp_issues;
    for (u64 block = 0; block < u64(launch.grid); block++) {
        std::fill(shared.begin(), shared.end(), POISON);
        for (u32 n = 0; n < warps.size(); n++) warps[n].start(block, n);
        for (Mask alive = 1; alive;) {
            alive = 0;
            for (Warp& warp : warps) warp.run(), alive |= warp.alive;
            for (Warp& warp : warps) warp.pass_barrier();
        }
        for (Warp& warp : warps) *issues++ = warp.issues;
    }
    profile.report();
}

}  // namespace

// The operation's index, or -1.
extern "C" s32 find_operation(const char* name) {
    auto found = NAMED.find(name);
    return found == NAMED.end() ? -1 : std::distance(NAMED.begin(), found);
}

extern "C" bool run(Launch* launch) {
    try {
        run_grid(*launch);
        return true;
    } catch (const Fault& fault) {
        snprintf(launch->fault, sizeof launch->fault, "%s", fault.message.c_str());
        return false;
    }
}
