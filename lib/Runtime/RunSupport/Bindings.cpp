// Tells names from files, either of which may hold an equals sign.

#include "Bindings.h"

#include <algorithm>
#include <cstring>

using namespace sluice;

/// The position of the longest name that comes before an equals sign at the
/// start of `value`, or the number of names.
static size_t findName(const std::string &value,
                       std::span<const sluice_names_t> names) {
  size_t found = names.size(), longest = 0;
  for (size_t i = 0; i < names.size(); ++i) {
    size_t length = std::strlen(names[i].name);
    if (length > longest && value.starts_with(names[i].name) &&
        value[length] == '=') {
      found = i;
      longest = length;
    }
  }
  return found;
}

bool run::bindFiles(std::span<const std::string> values,
                    std::span<const sluice_names_t> names,
                    const std::string &flag, std::vector<std::string> &paths,
                    std::string &error) {
  paths.assign(names.size(), "");
  std::vector<std::string> unnamed;
  for (const std::string &value : values) {
    size_t position = findName(value, names);
    if (position == names.size()) {
      unnamed.push_back(value);
      continue;
    }
    std::string name = names[position].name;
    if (!paths[position].empty() || value.size() == name.size() + 1) {
      error = flag + " needs exactly one file for '" + name + "'";
      return false;
    }
    paths[position] = value.substr(name.size() + 1);
  }
  for (const std::string &path : unnamed) {
    auto free = std::ranges::find(paths, "");
    (free == paths.end() ? paths.emplace_back() : *free) = path;
  }
  return true;
}

std::string run::adviseOnNames(const std::string &path,
                               std::span<const sluice_names_t> names) {
  size_t equals = path.find('=');
  std::string known;
  for (const sluice_names_t &tensor : names)
    if (*tensor.name)
      known.append(known.empty() ? "" : ", ").append(tensor.name);
  if (equals == path.npos || known.empty())
    return "";
  return "; '" + path.substr(0, equals) + "' is none of the names: " + known;
}
