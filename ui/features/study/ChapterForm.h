#pragma once

#include "teach/chapter/Chapter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace sightline {

class Game;
class GamePage;

/// Above the moves: a chapter's name, whether it is an exercise, who solves it, and its question.
class ChapterForm : public QWidget {
    Q_OBJECT

public:
    explicit ChapterForm(GamePage& page);

    void focusEmptyQuestion();

signals:
    /// It is about to change the chapter.
    void written();
    void positionWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showChapter();
    void storeName();
    void storeSolver();
    void storeQuestion();

    GamePage& page_;
    Game& game_;
    QLineEdit* name_;
    QCheckBox* isExercise_;
    QComboBox* solver_;
    QPlainTextEdit* question_;
    /// The form itself is changing the chapter or its fields.
    bool busy_ = false;
};

/// Under an exercise's moves: what the move at the cursor is to a pupil, and what they are told there.
class MoveCues : public QWidget {
    Q_OBJECT

public:
    explicit MoveCues(GamePage& page);

signals:
    /// It is about to change the chapter.
    void written();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit*
    addField(const QString& name,
             const std::function<std::string(std::string_view comment, std::string_view typed)>& put);
    void showMove();
    void showSolversMove(const Chapter& chapter, NodeId move);
    void showQuestion(const Chapter& chapter, NodeId position);
    void acceptToo(bool accepted);

    GamePage& page_;
    Game& game_;
    QLabel* role_;
    QCheckBox* accepted_;
    QLineEdit* note_ = nullptr;
    QLineEdit* hint_ = nullptr;
    QLineEdit* otherwise_ = nullptr;
    bool busy_ = false;
};

} // namespace sightline
