// The paragraphs of a slide, in the largest type at which they all fit.
#pragma once

#include "app/gui/views/glossary_help.hpp"
#include "core/lessons/lesson.hpp"

namespace warpscope::gui {

struct Paragraph {
    enum class Role { plain, task, point, action, result };

    QString text;
    Role role = Role::plain;
};

std::vector<Paragraph> paragraphs_of(SlideKind kind, const QStringList& texts, const QStringList& tries);
void add_solution(std::vector<Paragraph>& paragraphs, const QStringList& steps, const QString& answer);

/// Of wrapped text as a label sets it, in type of `size` pixels.
int wrapped_height(const QString& text, int size, int width, QFont::Weight weight = QFont::Normal);

class ProsePane : public QWidget {
public:
    ProsePane();
    /// `largest` is the size of type at a theme scale of 1.
    void show_paragraphs(const std::vector<Paragraph>& paragraphs, int largest);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Of each paragraph, from the top of the first.
    [[nodiscard]] std::vector<QRect> boxes_at(int size) const;
    void arrange();

    std::vector<Paragraph> paragraphs_;
    std::vector<TermLabel*> labels_;
    int largest_ = 0;
    int size_ = 0;
};

}  // namespace warpscope::gui
