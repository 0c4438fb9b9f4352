#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace ocltune {

// What `convert`, a function or a member, gives for each item.
template <typename Items, typename Convert>
auto mapped(const Items& items, const Convert& convert) {
  std::vector<std::decay_t<decltype(std::invoke(convert, *std::begin(items)))>> converted;
  converted.reserve(std::size(items));
  for (const auto& item : items) converted.push_back(std::invoke(convert, item));
  return converted;
}

template <typename Map>
auto keys_of(const Map& map) {
  return mapped(map, &Map::value_type::first);
}

template <typename Items, typename Item>
bool contains(const Items& items, const Item& item) {
  return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

template <typename Item>
void add_once(std::vector<Item>& items, const std::type_identity_t<Item>& item) {
  if (!contains(items, item)) items.push_back(item);
}

template <typename Item>
void append(std::vector<Item>& items, std::vector<Item> more) {
  std::move(more.begin(), more.end(), std::back_inserter(items));
}

}  // namespace ocltune
