// The rule that turns a typed name into a listed product. products.hpp and product_search.hpp declare it.
#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include <boost/algorithm/string.hpp>

#include "core/base/embedded/embedded.hpp"
#include "core/base/text/user_text.hpp"
#include "core/machine/device_name.hpp"
#include "core/machine/product_search.hpp"
#include "core/machine/products.hpp"
#include "core/machine/spelling.hpp"

namespace warpscope {
namespace {

using ProductList = std::vector<const DeviceInfo*>;

struct ProductWords {
    /// What tells it from other models: "4070", "ti" and "laptop".
    std::set<std::string> model;
    /// What tells it from the model's other editions: "sxm4" and "80gb".
    std::vector<std::string> edition;
    std::vector<std::string> accepted;
    /// Those and its chip, such as "gp104".
    std::vector<std::string> with_chip;
};

std::vector<std::string> accepted_words(const DeviceInfo& product) {
    static const std::multimap<std::string, std::string> other_spellings{
        {"laptop", "mobile"}, {"laptop", "notebook"}, {"super", "s"},  {"founders", "fe"},
        {"sxm2", "sxm"},      {"sxm3", "sxm"},        {"sxm4", "sxm"}, {"sxm5", "sxm"},
        {"ada", "lovelace"},  {"q", "with"},          {"q", "design"}, {"q", "workstation"}};
    const Architecture* architecture = find_architecture(product.cc);
    std::string text = "NVIDIA GPU generation edition " + product.name + ' ' + memory_type_of(product) + ' ' +
                       (architecture != nullptr ? architecture->name : "") + ' ' +
                       run_together(sm_name(product.cc));
    text += product.cc >= ComputeCapability{9, 0} ? ' ' + run_together(sm_name(product.cc)) + 'a' : "";
    if (product.memory_mib) {
        const std::string gb = std::to_string(*product.memory_mib / 1024);
        text += ' ' + gb + "GB " + gb + 'G';
    }
    if (product.default_power_limit_watts) {
        text += ' ' + std::to_string(static_cast<int>(*product.default_power_limit_watts)) + 'W';
    }
    // People keep the brands that NVIDIA has dropped.
    const Segment segment = segment_of(product);
    text += segment == Segment::datacenter ? " Tesla" : segment == Segment::desktop ? " desktop GeForce" : "";
    text += product.name.starts_with("RTX A") ? " Quadro" : "";
    std::vector<std::string> words = words_in(text);
    for (const auto& [word, other] : other_spellings) {
        words.insert(words.end(), std::ranges::count(words, word) > 0 ? 1 : 0, other);
    }
    return words;
}

std::map<std::string, std::string> chips_by_product() {
    std::map<std::string, std::string> chips;
    for (const TableRow& row : embedded_table("chips")) {
        std::vector<std::string> names;
        for (const std::string& name : boost::split(names, row.text("products"), boost::is_any_of("|"))) {
            chips.emplace(name, normalised(row.text("chip")));
        }
    }
    return chips;
}

const ProductWords& product_words(const DeviceInfo& product) {
    static const std::vector<ProductWords> all = [] {
        const std::regex brand("geforce|quadro|tesla|jetson|dgx|rtx|gtx?");
        const std::regex filler("gpu|edition|hgx|ada|blackwell|pascal");
        const std::regex edition(R"(\d+(gb|w)|sxm\d?|pcie|nvl|g?ddr\dx?|max|q|workstation|server)");
        const std::map<std::string, std::string> chips = chips_by_product();
        std::vector<ProductWords> table;
        for (const DeviceInfo& one : listed_products()) {
            ProductWords& words = table.emplace_back(ProductWords{.accepted = accepted_words(one)});
            words.with_chip = words.accepted;
            if (const auto chip = chips.find(one.name); chip != chips.end()) {
                words.with_chip.push_back(chip->second);
            }
            for (const std::string& word : words_in(one.name)) {
                // A Jetson Super is the same module in a higher power mode.
                if (std::regex_match(word, edition) ||
                    (word == "super" && segment_of(one) == Segment::jetson)) {
                    words.edition.push_back(word);
                } else if (!std::regex_match(word, filler) &&
                           !(words.model.empty() && std::regex_match(word, brand))) {
                    words.model.insert(word);
                }
            }
        }
        return table;
    }();
    return all.at(&product - listed_products().data());
}

/// Of the products that `typed` fits, the editions of the plainest model: "4070" leaves out the 4070 Ti.
/// Empty if no model is plainer than all others.
ProductList plainest_model(const ProductList& fitting) {
    ProductList plainest;
    std::ranges::copy_if(fitting, std::back_inserter(plainest), [&](const DeviceInfo* product) {
        return std::ranges::all_of(fitting, [&](const DeviceInfo* other) {
            return std::ranges::includes(product_words(*other).model, product_words(*product).model);
        });
    });
    const auto is_of_another_generation = [&](const DeviceInfo* product) {
        return product->cc != plainest.front()->cc;
    };
    return std::ranges::any_of(plainest, is_of_another_generation) ? ProductList() : plainest;
}

ProductList spelled_products(const std::string& typed, std::optional<ComputeCapability> cc,
                             std::vector<std::string> ProductWords::*words) {
    ProductList fitting;
    for (const DeviceInfo& product : listed_products()) {
        if ((!cc || product.cc == cc) &&
            spelling_of(typed, product_words(product).*words) == Spelling::whole) {
            fitting.push_back(&product);
        }
    }
    return fitting;
}

Message names_text(const ProductList& products) {
    constexpr std::size_t most_names = 20;
    std::vector<Message> names;
    for (const DeviceInfo* product : products) {
        if (std::ranges::count(products, edition_of(*product)) == 0) {
            names.emplace_back(product->name);
        }
    }
    const std::size_t count = names.size();
    names.resize(std::min(count, most_names));
    return count > most_names ? Message::tr("%1 and %2 more").with(listed(names), count - most_names)
                              : listed(names);
}

ProductChoice taken(const std::string& name, const DeviceInfo* product, const ProductList& choices) {
    const auto described = [](const DeviceInfo* one) {
        return Message::tr("%1 (%2)").with(one->name, memory_and_power_text(*one));
    };
    std::vector<Message> others;
    for (const DeviceInfo* other : choices) {
        others.push_back(other == product ? Message() : described(other));
    }
    return {
        product, choices,
        spaced({Message::tr("\"%1\" is taken as %2.").with(name, described(product)),
                choices.size() > 1 ? Message::tr("It may also be: %1.").with(listed(others)) : Message()})};
}

/// Names the products whose model number is among the typed words.
Message not_listed_text(const std::string& name) {
    const std::vector<std::string> typed = words_in(name);
    ProductList similar;
    for (const DeviceInfo& product : listed_products()) {
        if (std::ranges::any_of(typed, [&](const std::string& word) {
                return word.find_first_of("0123456789") != std::string::npos &&
                       product_words(product).model.contains(word);
            })) {
            similar.push_back(&product);
        }
    }
    return (similar.empty() ? Message::tr("\"%1\" is not among the listed GPUs")
                            : Message::tr("\"%1\" is not among the listed GPUs. Similar names: %2"))
        .with(name, names_text(similar));
}

}  // namespace

const std::vector<std::string>& words_for(const DeviceInfo& product) {
    return product_words(product).with_chip;
}

ProductList products_fitting(std::string_view words) {
    return spelled_products(run_together(words), {}, &ProductWords::with_chip);
}

ProductChoice choose_product(std::string_view name, std::optional<ComputeCapability> cc) {
    constexpr std::size_t longest_name = 256;
    const std::string text(name.substr(0, longest_name));
    const std::string typed = run_together(text);
    ProductList fitting = spelled_products(typed, cc, &ProductWords::accepted);
    // A chip comes last: GP100 is also a Quadro, and GH100 is also the driver's name for an unlisted GPU.
    if (fitting.empty() && !read_device_name(text, {}).cc) {
        fitting = spelled_products(typed, cc, &ProductWords::with_chip);
    }
    if (const ProductList editions = plainest_model(fitting); !editions.empty()) {
        const DeviceInfo* product = std::ranges::min(editions, {}, [&](const DeviceInfo* one) {
            return std::ranges::count_if(product_words(*one).edition, [&](const std::string& word) {
                return typed.find(word) == std::string::npos;
            });
        });
        return editions.size() > 1 ? taken(text, product, editions) : ProductChoice{product, editions, {}};
    }
    // The driver's name may hold other words, as "NVIDIA GH200 480GB" does, or too few, as "Orin" does.
    if (const ProductList by_pattern = products_with_name_of(
            {.name = text, .cc = cc.value_or(read_device_name(text, {}).cc.value_or(ComputeCapability{}))});
        !by_pattern.empty()) {
        return taken(text, by_pattern.front(), by_pattern);
    }
    return {nullptr, fitting,
            fitting.empty() ? not_listed_text(text)
                            : Message::tr("\"%1\" fits several GPUs: %2").with(text, names_text(fitting))};
}

const DeviceInfo& product_named(std::string_view name) {
    const ProductChoice choice = choose_product(name);
    if (choice.product == nullptr) {
        throw Error(choice.note);
    }
    return *choice.product;
}

}  // namespace warpscope
