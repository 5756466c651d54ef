// The values of a module's variables, between calls.

#ifndef SLUICE_LIB_RUNTIME_CORE_STATE_H
#define SLUICE_LIB_RUNTIME_CORE_STATE_H

#include "BlockPool.h"

#include <vector>

/// Only the thread that has locked it may touch its members.
struct sluice_state_t {
  struct Variable {
    /// Its block is in no pool, and no other state refers to it.
    sluice::runtime::Buffer buffer;
    /// The dynamic sizes.
    std::vector<int64_t> sizes;
  };

  enum class Condition : uint8_t {
    /// The variables are yet to get their initial values.
    Unused,
    Sound,
    /// It is being changed, or whatever changed it failed.
    Spoiled
  };

  explicit sluice_state_t(sluice_module_t &module) : module(module) {}
  sluice_state_t(const sluice_state_t &) = delete;
  ~sluice_state_t() { clear(); }

  void lock();
  void unlock();

  /// Frees the variables' memory.
  void clear();
  /// Fails if it is spoiled.
  sluice_status_t checkCondition(sluice_error_t *error) const;

  sluice_module_t &module;
  std::vector<Variable> variables;
  Condition condition = Condition::Unused;

private:
  /// The process whose thread has locked it, or 0. Unlike a mutex, this shows
  /// a lock that a `fork` has left without its thread.
  std::atomic<uint64_t> holder = 0;
};

#endif // SLUICE_LIB_RUNTIME_CORE_STATE_H
