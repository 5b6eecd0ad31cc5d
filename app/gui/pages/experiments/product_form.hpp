// The fields that describe a matrix product: its sizes and its type, and on request what a library would
// choose.
#pragma once

#include <array>

#include <QLineEdit>
#include <QVariantMap>

#include "app/gui/views/basics.hpp"
#include "app/gui/views/picker.hpp"
#include "core/model/product/matrix_product.hpp"

namespace warpscope::gui {

class ProductForm : public QWidget {
    Q_OBJECT

public:
    ProductForm();

    /// Throws Error, which names the field that is wrong.
    [[nodiscard]] MatrixProduct product() const;
    [[nodiscard]] QVariantMap state() const;
    /// `state` may hold anything. It does not emit `edited`.
    void show_state(const QVariantMap& state);

signals:
    void edited();

private:
    void show_options(bool shown);

    std::array<QLineEdit*, 3> sizes_;
    Picker* type_;
    Switch* warm_;
    QLineEdit* tile_;
    QLineEdit* split_;
    QPushButton* more_;
    QWidget* options_;
};

}  // namespace warpscope::gui
