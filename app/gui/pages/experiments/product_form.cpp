#include "app/gui/pages/experiments/product_form.hpp"

#include "app/gui/text/text.hpp"
#include "core/base/text/sizes.hpp"
#include "core/studies/products/product_report.hpp"

namespace warpscope::gui {
namespace {

constexpr int longest_product_field = 40;

QLineEdit* make_product_field(const char* name, const QString& text, const QString& placeholder = {}) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setMaxLength(longest_product_field);
    return field;
}

int product_count_in(const QLineEdit& field, const Message& name, int most) {
    try {
        if (const std::vector<int> values = sizes_in(field.text().toStdString(), most);
            values.size() == 1 && values[0] > 0) {
            return values[0];
        }
    } catch (const Error&) {
        // The message below names the field.
    }
    throw Error(Message::tr("%1 must be a whole number from 1 to %2.").with(name, most));
}

}  // namespace

ProductForm::ProductForm()
    : sizes_{make_product_field("product_m", "4096"), make_product_field("product_n", "4096"),
             make_product_field("product_k", "4096")},
      type_(new Picker("product_type", tr("Type"))),
      warm_(new Switch("product_warm", tr("Repeated on the same data"))),
      tile_(make_product_field("product_tile", {}, tr("automatic, or such as 128x256"))),
      split_(make_product_field("product_split", {}, tr("automatic"))),
      more_(make_button("product_more", tr("More options"), "link")),
      options_(new QWidget) {
    std::vector<PickerEntry> types;
    for (const ProductType& type : product_types()) {
        types.push_back({qt(type.key), qt(type.label)});
    }
    type_->show_entries(types, "bf16");
    options_->setLayout(make_row({make_buddy(tr("Tile"), tile_),
                                  {tile_, 2},
                                  make_buddy(tr("Parts of K"), split_),
                                  {split_, 1},
                                  warm_}));
    setLayout(make_column({make_row({make_buddy("M", sizes_[0]),
                                     {sizes_[0], 2},
                                     make_buddy("N", sizes_[1]),
                                     {sizes_[1], 2},
                                     make_buddy("K", sizes_[2]),
                                     {sizes_[2], 2},
                                     make_buddy(tr("Type"), type_),
                                     {type_, 3},
                                     more_}),
                           options_}));
    options_->hide();
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        connect(field, &QLineEdit::textEdited, this, &ProductForm::edited);
    }
    connect(type_, &Picker::picked, this, &ProductForm::edited);
    connect(warm_, &QCheckBox::clicked, this, &ProductForm::edited);
    connect(more_, &QPushButton::clicked, this, [this] { show_options(true); });
}

MatrixProduct ProductForm::product() const {
    MatrixProduct product{product_count_in(*sizes_[0], "M", largest_product_size),
                          product_count_in(*sizes_[1], "N", largest_product_size),
                          product_count_in(*sizes_[2], "K", largest_product_size),
                          &product_type(type_->key().toStdString()), warm_->isChecked()};
    if (!tile_->text().trimmed().isEmpty()) {
        product.tile = parse_tile(tile_->text().toStdString());
    }
    if (!split_->text().trimmed().isEmpty()) {
        product.split_k = product_count_in(*split_, Message::tr("The number of parts of K"),
                                           std::min(product.k, largest_tile_side));
    }
    return product;
}

QVariantMap ProductForm::state() const {
    return {{"m", sizes_[0]->text()},   {"n", sizes_[1]->text()},     {"k", sizes_[2]->text()},
            {"type", type_->key()},     {"warm", warm_->isChecked()}, {"tile", tile_->text()},
            {"split_k", split_->text()}};
}

void ProductForm::show_state(const QVariantMap& state) {
    for (const auto& [key, field] : {std::pair("m", sizes_[0]),
                                     {"n", sizes_[1]},
                                     {"k", sizes_[2]},
                                     {"tile", tile_},
                                     {"split_k", split_}}) {
        field->setText(state.value(key, field->text()).toString());
    }
    type_->show_key_if_listed(state["type"].toString());
    warm_->setChecked(state["warm"].toBool());
    show_options(warm_->isChecked() || !tile_->text().isEmpty() || !split_->text().isEmpty());
}

void ProductForm::show_options(bool shown) {
    options_->setVisible(shown);
    more_->setVisible(!shown);
}

}  // namespace warpscope::gui
