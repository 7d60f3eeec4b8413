// A checker that takes any valid path. It needs only C++11 and stat, and tells the protocol from
// its arguments:
//
//   testlib (Luogu, Hydro, DMOJ, Polygon)  checker INPUT OUTPUT ANSWER [REPORT [-appes]]
//   Kattis and DOMjudge                    checker INPUT ANSWER FEEDBACK_DIR < OUTPUT
//
// Its problem is the one that CONTEST describes. "gridwalk generate --package" writes it with any
// other. Part of gridwalk, under the MIT licence.
#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <sys/stat.h>
#include <vector>

namespace {

// clang-format off
const char CONTEST[] =
    "contest 1\n"
    "name castle\n"
    "time 5\n"
    "input N\n"
    "input cols\n"
    "input rows\n"
    "limit N 0..20\n"
    "limit cols rows 1..N\n"
    "promise one path\n"
    "size N N\n"
    "ask path\n"
    "output {cells}\n"
    "cell {number}\n"
    ;
// clang-format on

// testlib's exit codes. Luogu has no verdict for its 2, so malformed output is simply wrong.
enum Verdict { RIGHT = 0, WRONG = 1, JURY_FAULT = 3 };
const int KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43, LONGEST_NUMBER = 18;

using Number = long long;
using Cell = std::pair<Number, Number>;
using Words = std::vector<std::string>;

struct Ruling {
    Verdict verdict;
    std::string message; // never holds text from the output
};

void require(bool holds, const std::string &fault) {
    if (!holds)
        throw std::runtime_error(fault);
}

// Its words, each followed by one space.
std::string spaced(std::istream &&in) {
    std::string text;
    for (std::string word; in >> word;)
        text += word + " ";
    return text;
}

// What follows each line with this keyword.
Words lines_with(const std::string &keyword) {
    std::istringstream in(CONTEST);
    Words found;
    for (std::string line, first; std::getline(in, line);)
        if (std::istringstream(line) >> first && first == keyword)
            found.push_back(line.substr(std::min(line.size(), keyword.size() + 1)));
    return found;
}

Words split(const std::string &line) {
    std::istringstream in(line);
    Words words;
    for (std::string word; in >> word;)
        words.push_back(word);
    return words;
}

std::string text_of(const std::string &keyword) {
    std::string text;
    for (const std::string &line : lines_with(keyword))
        text += line + " ";
    return spaced(std::istringstream(text));
}

bool says(const std::string &keyword, const std::string &word) {
    return (" " + text_of(keyword)).find(" " + word + " ") != std::string::npos;
}

struct Case {
    std::map<std::string, std::vector<Number>> values; // also of weights, rows and cols
    Number rows = 0, cols = 0;
    Cell start, goal;
    std::set<Cell> blocked;

    // Such as 5 or x-1. A variable in a list has several values.
    std::vector<Number> term(const std::string &word) const {
        const size_t end = std::min(word.find_first_of("+-", 1), word.size());
        const auto found = values.find(word.substr(0, end));
        if (found == values.end())
            return {std::stoll(word)};
        std::vector<Number> all = found->second;
        for (Number &value : all)
            value += end < word.size() ? std::stoll(word.substr(end)) : 0;
        return all;
    }

    std::vector<Cell> cells(const std::string &keyword) const {
        std::vector<Cell> all;
        for (const std::string &line : lines_with(keyword)) {
            const std::vector<Number> down = term(split(line).at(0)),
                                      right = term(split(line).at(1));
            for (size_t i = 0;
                 !down.empty() && !right.empty() && i < std::max(down.size(), right.size()); i++)
                all.emplace_back(down[i % down.size()], right[i % right.size()]);
        }
        return all;
    }

    bool allows(const std::string &keyword, Number value) const {
        for (const std::string &line : lines_with(keyword)) {
            const size_t dots = line.find("..");
            if (value < term(line.substr(0, dots)).at(0) ||
                value > term(line.substr(dots == std::string::npos ? 0 : dots + 2)).at(0))
                return false;
        }
        return true;
    }

    void take_size() {
        const Cell size = cells("size").at(0);
        rows = size.first, cols = size.second;
    }

    void read_numbers(std::istream &in, const Words &names, Number times) {
        for (const std::string &name : names)
            values[name].clear();
        for (Number value = 0; times > 0 && in; times--)
            for (const std::string &name : names)
                values[name].push_back(in >> value ? value : 0);
    }

    void read_map(std::istream &in) {
        const Words legend = split(text_of("marks"));
        std::map<char, std::string> kinds;
        for (size_t i = 0; i + 1 < legend.size(); i += 2)
            kinds[legend[i + 1][0]] = legend[i];
        char mark = 0;
        for (Number i = 0; i < rows * cols && in >> mark; i++) {
            const std::string &kind = kinds[mark];
            if (kind == "block")
                blocked.emplace_hint(blocked.end(), i / cols, i % cols);
            else if (kind != "free")
                values[kind] = {i / cols, i % cols};
        }
    }

    void read_line(std::istream &in, const Words &words) {
        const std::string &last = words.back();
        if (last == "map" || last == "weights" || last == "rows" || last == "cols") {
            take_size();
            last == "map" ? read_map(in)
                          : read_numbers(in, words,
                                         last == "rows"   ? rows
                                         : last == "cols" ? cols
                                                          : rows * cols);
        } else if (words.size() > 2 && words[1] == "times") {
            read_numbers(in, Words(words.begin() + 2, words.end()), term(words[0]).at(0));
        } else {
            read_numbers(in, words, 1);
        }
    }

    Cell end(const std::string &keyword, Cell corner) const {
        const auto marked = values.find(keyword);
        if (marked != values.end())
            return {marked->second[0], marked->second[1]};
        return cells(keyword).empty() ? corner : cells(keyword)[0];
    }

    explicit Case(std::istream &in) {
        for (const std::string &line : lines_with("input"))
            read_line(in, split(line));
        require(!in.fail(), "the input is cut short");
        take_size();
        start = end("start", {0, 0}), goal = end("goal", {rows - 1, cols - 1});
        for (const Cell &cell : cells("block"))
            blocked.insert(cell);
        for (const Cell &knight : cells("knight"))
            for (int down = -2; down <= 2; down++)
                for (int right = -2; right <= 2; right++)
                    if (std::abs(down * right) == 2 || (!down && !right))
                        blocked.emplace(knight.first + down, knight.second + right);
    }
};

// One case's answer, as it is matched against the contest's lines of output.
struct Answer {
    const Case &test;
    const std::string &text;
    size_t &at;
    std::vector<Cell> path;
    std::map<std::string, Number> claims;

    bool take(const std::string &literal) {
        const bool is_there = text.compare(at, literal.size(), literal) == 0;
        at += is_there ? literal.size() : 0;
        return is_there;
    }

    Number take_number(bool has_sign) {
        const bool is_negative = has_sign && take("-");
        const size_t length = std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
        require(length > 0 && length <= LONGEST_NUMBER && (text[at] != '0' || length == 1),
                "expected a plain number");
        at += length;
        return (is_negative ? -1 : 1) * std::stoll(text.substr(at - length, length));
    }

    void take_moves() {
        path = {test.start};
        for (; at < text.size() && std::string("URDL").find(text[at]) != std::string::npos; at++)
            path.emplace_back(path.back().first + (text[at] == 'D') - (text[at] == 'U'),
                              path.back().second + (text[at] == 'R') - (text[at] == 'L'));
    }

    void take_cells() {
        std::string cell = text_of("cell"), join = text_of("join");
        cell = cell.empty() ? "{row} {col}" : cell.substr(0, cell.size() - 1);
        join = join.empty() || join == "newline " ? " " : join.substr(0, join.size() - 1);
        if (join.size() > 1 && join.front() == '"' && join.back() == '"')
            join = join.substr(1, join.size() - 2);
        const bool is_loop = !lines_with("loop").empty();
        path.clear();
        do {
            require(take_form(cell), "expected a cell");
            const bool is_numbered = claims.count("number") > 0;
            path.emplace_back(is_numbered ? claims["number"] / test.cols : claims["row"],
                              is_numbered ? claims["number"] % test.cols : claims["col"]);
        } while (
            (is_loop ? path.size() == 1 || path.back() != path[0] : path.back() != test.goal) &&
            take(join));
    }

    // False if its plain text is not there.
    bool take_form(const std::string &form) {
        for (size_t from = 0;;) {
            const size_t open = form.find('{', from), close = form.find('}', open);
            const bool is_there = take(form.substr(from, open - from));
            if (!is_there || open == std::string::npos)
                return is_there;
            const std::string field = form.substr(open + 1, close - open - 1);
            const size_t end = std::min(field.find_first_of("+-"), field.size());
            if (field == "moves")
                take_moves();
            else
                claims[field.substr(0, end)] =
                    take_number(field.compare(0, end, "weight") == 0) -
                    (end < field.size() ? std::stoll(field.substr(end)) : 0);
            from = close + 1;
        }
    }

    bool take_output(const std::string &form) {
        const std::string cells = "{cells}";
        size_t from = 0;
        for (size_t open; (open = form.find(cells, from)) != std::string::npos;
             from = open + cells.size()) {
            if (!take_form(form.substr(from, open - from)))
                return false;
            take_cells();
        }
        return take_form(form.substr(from));
    }

    bool claims_other_than(const std::string &field, Number value) {
        return claims.count(field) && claims[field] != value;
    }
};

void check_counts(const Case &test, const std::set<Cell> &cells, const std::string &axis) {
    const auto given = test.values.find(axis);
    if (given == test.values.end())
        return;
    std::vector<Number> counts(given->second.size());
    for (const Cell &cell : cells)
        counts[static_cast<size_t>(axis == "rows" ? cell.first : cell.second)]++;
    require(counts == given->second, "the path does not have the counts of the " + axis);
}

// Returns its cells.
std::set<Cell> check_steps(const Case &test, const std::vector<Cell> &path, bool is_loop) {
    const bool is_monotone = says("moves", "monotone");
    std::set<Cell> seen;
    Number turns = 0;
    for (size_t i = 0; i < path.size(); i++) {
        const Cell cell = path[i], last = path[i ? i - 1 : 0];
        const Number down = cell.first - last.first, right = cell.second - last.second;
        const auto hold = [i](bool holds, const char *fault) {
            if (!holds)
                throw std::runtime_error("step " + std::to_string(i) + fault);
        };
        hold(cell.first >= 0 && cell.first < test.rows && cell.second >= 0 &&
                 cell.second < test.cols && !test.blocked.count(cell),
             " enters no free cell");
        hold(i == 0 ||
                 (std::abs(down) + std::abs(right) == 1 && (!is_monotone || down + right > 0)),
             " is no legal move");
        hold(seen.insert(cell).second || (is_loop && i + 1 == path.size()), " enters a cell again");
        const Cell before = i > 1 ? path[i - 2] : is_loop && i == 1 ? path[path.size() - 2] : cell;
        turns += before.first != cell.first && before.second != cell.second;
    }
    require(test.allows("turns", turns), "the path has the wrong number of turns");
    return seen;
}

// Returns what an aim makes of the path: the less, the better.
Number check_path(const Case &test, Answer &answer) {
    const std::vector<Cell> &path = answer.path;
    const bool is_loop = !lines_with("loop").empty();
    require(is_loop ? path.size() > 4 && path[0] == path.back()
                    : path[0] == test.start && path.back() == test.goal,
            "the path has the wrong ends");
    const std::set<Cell> cells = check_steps(test, path, is_loop);
    Number steps = static_cast<Number>(path.size()) - 1, weight = 0, free = test.rows * test.cols;
    for (const Cell &cell : test.blocked)
        free -= cell.first >= 0 && cell.first < test.rows && cell.second >= 0 &&
                cell.second < test.cols;
    require(says("steps", "all") ? static_cast<Number>(cells.size()) == free
                                 : test.allows("steps", steps),
            "the path has the wrong length");
    for (const Cell &cell : test.cells("visit"))
        require(cells.count(cell) > 0, "the path misses a cell that it must visit");
    check_counts(test, cells, "cols"), check_counts(test, cells, "rows");
    const auto weights = test.values.find("weights");
    for (const Cell &cell : cells)
        weight += weights == test.values.end()
                      ? 0
                      : weights->second[static_cast<size_t>(cell.first * test.cols + cell.second)];
    require(!answer.claims_other_than("steps", steps) &&
                !answer.claims_other_than("weight", weight),
            "the output gives another length or weight than its path has");
    return (says("ask", "shortest") - says("ask", "longest")) * steps +
           (says("ask", "lightest") - says("ask", "heaviest")) * weight;
}

bool has_next_case(std::istream &in, size_t done, Number count) {
    const Words until = split(text_of("cases"));
    if (until.size() < 2)
        return static_cast<Number>(done) < count;
    const std::streampos place = (in >> std::ws).tellg();
    Words next(until.size() - 1);
    for (std::string &word : next)
        in >> word;
    in.clear(), in.seekg(place);
    return !next[0].empty() && !std::equal(next.begin(), next.end(), until.begin() + 1);
}

// For each case, whether the output has no path, and else how bad that is.
std::vector<std::pair<bool, Number>> grade(const std::string &input, std::istream &&output) {
    std::ifstream in(input, std::ios::binary);
    std::string text = spaced(std::move(output));
    size_t at = text.compare(0, 3, "\xef\xbb\xbf") == 0 ? 3 : 0; // testlib skips it too
    at += at > 0 && text[at] == ' ';
    Number count = 1;
    if (split(text_of("cases")).size() == 1)
        in >> count;
    std::vector<std::pair<bool, Number>> grades;
    while (has_next_case(in, grades.size(), count)) {
        const Case test(in);
        const size_t begin = at;
        Answer answer = {test, text, at, {}, {}};
        const bool has_none = test.rows == 0 || (!text_of("otherwise").empty() &&
                                                 answer.take_form(text_of("otherwise")));
        at = has_none ? at : begin;
        require(has_none || answer.take_output(text_of("output")), "the output has the wrong form");
        require(!answer.claims_other_than("case", static_cast<Number>(grades.size()) + 1),
                "a case has the wrong number");
        grades.emplace_back(has_none, has_none ? 0 : check_path(test, answer));
    }
    require(at == text.size(), "the output is too long");
    return grades;
}

Ruling judge_files(const std::string &input, std::istream &output, const std::string &answer,
                   bool answer_may_be_empty) {
    std::ifstream jury(answer, std::ios::binary);
    Ruling on_failure = {JURY_FAULT, "the jury's files are wrong: "};
    try {
        require(jury && std::ifstream(input), "they cannot be read");
        const bool has_answer =
            !answer_may_be_empty || jury.peek() != std::char_traits<char>::eof();
        const auto best =
            has_answer ? grade(input, std::move(jury)) : std::vector<std::pair<bool, Number>>();
        on_failure = {WRONG, ""};
        const auto found = grade(input, std::move(output));
        for (size_t i = 0; i < best.size(); i++)
            if (found[i] != best[i])
                return {found[i] < best[i] ? JURY_FAULT : WRONG,
                        "in case " + std::to_string(i + 1) + " the jury's answer is " +
                            (found[i] < best[i] ? "worse" : "better")};
    } catch (const std::exception &fault) {
        return {on_failure.verdict, on_failure.message + fault.what()};
    }
    return {RIGHT, "a valid answer"};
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
