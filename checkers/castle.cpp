// A checker for the castle problem (Luogu P8642) that takes any valid path. It needs only
// C++11 and stat, and tells the protocol from its arguments:
//
//   testlib (Luogu, DMOJ, Polygon)  checker INPUT OUTPUT ANSWER [REPORT [-appes]]
//   Kattis and DOMjudge             checker INPUT ANSWER FEEDBACK_DIR < OUTPUT
//
// Each test is one castle that has a path. Part of gridwalk, under the MIT licence.
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>
#include <sys/stat.h>
#include <vector>

namespace {

// testlib's exit codes. Luogu has no verdict for its 2, so malformed output is simply wrong.
enum Verdict { RIGHT = 0, WRONG = 1, JURY_FAULT = 3 };
const int KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43, LARGEST_SIDE = 2000, LONGEST_TOKEN = 10;

struct Ruling {
    Verdict verdict;
    std::string message; // never holds text from the output
};

struct Castle {
    int side = 0;
    std::vector<int> columns, rows;
};

bool read_castle(std::istream &in, Castle &castle) {
    if (!(in >> castle.side) || castle.side < 0 || castle.side > LARGEST_SIDE)
        return false;
    for (std::vector<int> *counts : {&castle.columns, &castle.rows}) {
        counts->resize(static_cast<size_t>(castle.side));
        for (int &count : *counts)
            in >> count;
    }
    return !in.fail();
}

// Keeps one cell more than any path has. False if some token is not a plain number.
bool read_cells(std::istream &in, size_t most, std::vector<int> &cells) {
    // A byte-order mark may come first, as under testlib.
    if (in.peek() == 0xef && (in.get() != 0xef || in.get() != 0xbb || in.get() != 0xbf))
        return false;
    for (std::string token; in >> std::setw(LONGEST_TOKEN) >> token;) {
        if (token.size() >= LONGEST_TOKEN || (token[0] == '0' && token.size() > 1) ||
            token.find_first_not_of("0123456789") != std::string::npos)
            return false;
        if (cells.size() <= most)
            cells.push_back(std::stoi(token));
    }
    return true;
}

Ruling check_counts(const std::vector<int> &left, const std::string &line) {
    for (size_t i = 0; i < left.size(); i++)
        if (left[i] != 0)
            return {WRONG, line + " " + std::to_string(i) + " has the wrong number of cells"};
    return {RIGHT, "a valid path"};
}

Ruling judge(Castle castle, std::istream &output) {
    const int side = castle.side, goal = side * side - 1;
    std::vector<bool> seen(static_cast<size_t>(goal + 1));
    std::vector<int> cells;
    if (!read_cells(output, seen.size(), cells))
        return {WRONG, "expected cell numbers and white space only"};
    if (side == 0 || cells.empty())
        return side == 0 && cells.empty() ? Ruling{RIGHT, "an empty castle"}
                                          : Ruling{WRONG, "the output has the wrong length"};
    if (cells.front() != 0 || cells.back() != goal)
        return {WRONG, "the path must run from cell 0 to cell " + std::to_string(goal)};
    for (size_t i = 0; i < cells.size(); i++) {
        const int cell = cells[i], last = cells[i ? i - 1 : 0];
        const std::string step = "step " + std::to_string(i);
        if (cell > goal)
            return {WRONG, step + " leaves the board"};
        if (i > 0 && std::abs(cell / side - last / side) + std::abs(cell % side - last % side) != 1)
            return {WRONG, step + " jumps to cell " + std::to_string(cell)};
        if (seen[static_cast<size_t>(cell)])
            return {WRONG, step + " enters cell " + std::to_string(cell) + " again"};
        seen[static_cast<size_t>(cell)] = true;
        castle.rows[static_cast<size_t>(cell / side)]--;
        castle.columns[static_cast<size_t>(cell % side)]--;
    }
    const Ruling columns = check_counts(castle.columns, "column");
    return columns.verdict == RIGHT ? check_counts(castle.rows, "row") : columns;
}

Ruling judge_files(const std::string &input, std::istream &output, const std::string &answer,
                   bool answer_may_be_empty) {
    std::ifstream test(input), jury(answer, std::ios::binary);
    Castle castle;
    if (!read_castle(test, castle) || !jury)
        return {JURY_FAULT, "cannot read the jury's files"};
    if (!answer_may_be_empty || jury.peek() != std::char_traits<char>::eof()) {
        const Ruling own = judge(castle, jury);
        if (own.verdict != RIGHT)
            return {JURY_FAULT, "the jury's answer is wrong: " + own.message};
    }
    return judge(castle, output);
}

int run_for_testlib(const std::vector<std::string> &words) {
    const char *const names[] = {"ok", "wrong answer", "", "FAIL"};
    const char *const outcomes[] = {"accepted", "wrong-answer", "", "fail"};
    std::ifstream output(words[1], std::ios::binary);
    const Ruling ruling = judge_files(words[0], output, words[2], false);
    std::cerr << names[ruling.verdict] << " " << ruling.message << "\n";
    if (words.size() == 3)
        return ruling.verdict;
    std::ofstream report(words[3]);
    if (words.size() == 4)
        report << ruling.message << "\n";
    else
        report << "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \""
               << outcomes[ruling.verdict] << "\">" << ruling.message << "</result>\n";
    return report.flush() ? ruling.verdict : JURY_FAULT;
}

// Kattis's format has the folder end with a separator, which Windows's stat does not take. Some of
// its tools leave that off.
bool is_folder(const std::string &path) {
    struct stat status = {};
    return (!path.empty() && path.find_last_of("/\\") == path.size() - 1) ||
           (stat(path.c_str(), &status) == 0 && (status.st_mode & S_IFMT) == S_IFDIR);
}

} // namespace

int main(int argc, char **argv) {
    std::vector<std::string> words;
    for (int i = 1; i < argc; i++) {
        const std::string word = argv[i];
        if (word == "--testset" || word == "--group")
            i++;
        else
            words.push_back(word);
    }
    if (words.size() < 3) {
        std::cerr << "FAIL expected the arguments INPUT OUTPUT ANSWER\n";
        return JURY_FAULT;
    }
    if (!is_folder(words[2]))
        return run_for_testlib(words);
    const Ruling ruling = judge_files(words[0], std::cin, words[1], true);
    std::ofstream(words[2] + "/judgemessage.txt") << ruling.message << "\n";
    if (ruling.verdict == JURY_FAULT)
        return JURY_FAULT;
    return ruling.verdict == RIGHT ? KATTIS_ACCEPTED : KATTIS_REJECTED;
}
