// What the main window knows of a page.
#pragma once

#include <QWidget>

#include "app/gui/export/card.hpp"

class QSettings;

namespace warpscope::gui {

/// Its objectName is its name on the command line and in the settings; its windowTitle labels its tab.
class Page : public QWidget {
public:
    virtual void restore(const QSettings& /*settings*/) {}
    virtual void save(QSettings& /*settings*/) const {}
    /// Large type leaves less room, which a page may give to what a class needs.
    virtual void set_presenting(bool /*presenting*/) {}
    /// What the page shows now, for export. Empty where it has nothing to show.
    [[nodiscard]] virtual std::optional<Card> card() const { return std::nullopt; }

    /// A page takes the room that it is given. Otherwise any change of layout measures the text of every
    /// page.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

}  // namespace warpscope::gui
