#include "core/model/product/product_type.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/embedded/embedded.hpp"
#include "core/base/text/reason.hpp"
#include "core/base/text/user_text.hpp"

namespace warpscope {

double ProductType::weight_bits() const {
    // Narrow weights have a scale of 16 bits for each 128, and FP4 and FP6 one of 8 bits for each 32.
    const double scales = b->bits < a->bits ? 16.0 / 128 : b->is_float() && b->bits < 8 ? 8.0 / 32 : 0;
    return is_sparse ? b->bits / 2.0 + 1 : b->bits + scales;
}

std::span<const ProductType> product_types() {
    static const std::vector<ProductType> all = [] {
        std::vector<ProductType> types;
        for (const TableRow& row : embedded_table("product_types")) {
            ProductType& type = types.emplace_back(
                ProductType{row.text("key"), row.text("label"), &element_type(row.text("a")),
                            &element_type(row.text("b")), &element_type(row.text("accumulator")),
                            row.integer("result"), row.text("sparse") == "yes", row.words("work")});
            for (const std::string& number : row.words("cublas")) {
                type.cublas.push_back(std::stoi(number));
            }
        }
        return types;
    }();
    return all;
}

const ProductType& product_type(std::string_view name) {
    static const std::map<std::string, std::string> other_names{
        {"half", "f16"},   {"float16", "f16"}, {"bfloat16", "bf16"}, {"float", "f32"}, {"float32", "f32"},
        {"double", "f64"}, {"float64", "f64"}, {"e4m3", "fp8"},      {"s8", "int8"},   {"nvfp4", "fp4"}};
    std::string key = normalised(name);
    std::ranges::replace(key, '_', '-');
    key = other_names.contains(key) ? other_names.at(key) : key;
    std::vector<Message> keys;
    for (const ProductType& type : product_types()) {
        if (type.key == key || normalised(type.label) == key) {
            return type;
        }
        keys.emplace_back(type.key);
    }
    throw Error(
        Message::tr("There is no type \"%1\". The types are %2.").with(std::string(name), listed(keys)));
}

int input_pairs_for(double bytes) {
    constexpr double more_than_any_l2 = 200e6;
    constexpr double most_pairs = 64;
    return static_cast<int>(std::clamp(std::ceil(more_than_any_l2 / bytes), 1.0, most_pairs));
}

}  // namespace warpscope
