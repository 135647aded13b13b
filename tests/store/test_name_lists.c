/* Lists of names as people have them. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "places/own_words.h"
#include "support/testing.h"

#define ABC "Alder|Birchby|Cedar"

/* A file, and its names: with | between, / before each further culture, and ! before each to avoid. */
typedef const char *const list_case[2];

static hw_status read_list(const void *bytes, size_t size, char found[HW_MESSAGE_SIZE])
{
    write_bytes(scratch_path("list"), bytes, size);
    own_words own = {0};
    const hw_status status = name_file_read(scratch_path("list"), "list", &own, &test_error);
    size_t used = 0;
    found[0] = '\0';
    for (size_t culture = 0; culture < own.culture_count; culture++) {
        for (size_t index = 0; index < own.cultures[culture].count && used < HW_MESSAGE_SIZE; index++) {
            const word name = own.cultures[culture].names[index].text;
            const char *before = index > 0 ? "|" : culture > 0 ? "/" : "";
            used += (size_t)snprintf(found + used, HW_MESSAGE_SIZE - used, "%s%.*s", before, (int)name.length,
                                     name.text);
        }
    }
    for (size_t index = 0; index < own.avoided.count && used < HW_MESSAGE_SIZE; index++) {
        used += (size_t)snprintf(found + used, HW_MESSAGE_SIZE - used, "!%s", own.avoided.words[index].text);
    }
    own_words_free(&own);
    return status;
}

static void expect_all(const list_case *cases, size_t count, hw_status wanted)
{
    size_t wrong = 0;
    for (size_t index = 0; index < count; index++) {
        char found[HW_MESSAGE_SIZE];
        const hw_status status = read_list(cases[index][0], strlen(cases[index][0]), found);
        if (status != wanted || (status == HW_OK ? strcmp(found, cases[index][1]) != 0
                                                 : strstr(test_error.message, cases[index][1]) == NULL)) {
            print_error("%s\n  gives %s\n  not %s\n", cases[index][0],
                        status == HW_OK ? found : test_error.message, cases[index][1]);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

static void typed_lists_and_headings(void **state)
{
    (void)state;
    static list_case cases[] = {
        {"Alder\nBirchby\r\n\n  Cedar  \r", ABC},
        {"Alder\tBirchby\tCedar", ABC},
        {"Alder, Birchby;Cedar\tDale,\n", ABC "|Dale"},
        {"Alder\tBirchby\nCedar\tDale", ABC "|Dale"},
        {"Alder     Birchby     Cedar", ABC},
        {"\xef\xbb\xbf"
         "Alder # caf\xe9\n# \xc1\xe5\xf0\n// old\nBirchby\nCedar#x",
         ABC},
        {"[elves]\nLothiriel, Caladwen\n[none]\n[dwarves] # deep\nKarak Dun\n[ AVOID ]\nMoist",
         "Lothiriel|Caladwen/Karak Dun!moist"},
        {"[\"elves\"]\nAlder\n[1]\nBirchby\n\"[men]\",,\nCedar,,", "Alder/Birchby/Cedar"},
        {"[avoid]\nmoist", "!moist"},
        {"Elves:\nAlder\nBirchby\nDwarves:\nCedar\nAvoid:\nmoist", "Alder|Birchby/Cedar!moist"},
        {"Elves: Alder, Birchby\n**Dwarves:** Cedar and Dale, Elm and Fir.",
         "Alder|Birchby/Cedar and Dale|Elm|Fir"},
        {"Alder\nALDER\nBirchby\nＡｌｄｅｒ\nCedar", ABC},
        {"Alder\n[avoid]\ntown\nname, city", "Alder!town!name!city"},
        {"Alder\n\nBirchby\nCedar", ABC},
        {"Alder\nSeven Cities of Gold\nStará huť", "Alder|Seven Cities of Gold|Stará huť"},
        {"Nome, Juneau, Sitka", "Nome|Juneau|Sitka"},
        {"Alder, Birchby\nNome, Juneau\nSitka, Kenai", "Alder|Birchby|Nome|Juneau|Sitka|Kenai"},
        {"Cape Town\nNo Name\nTwin Cities", "Cape Town|No Name|Twin Cities"},
        {"names = [\"Alder\", \"Birchby\", \"Cedar\"]", ABC},
        {"const towns = [\n  'Alder',\n  'Birchby', 'Cedar'\n];", ABC},
        {"['Alder', 'Birchby', 'Cedar']", ABC},
        {"---\nelves:\n  - Alder\n  - \"Birchby\"\ndwarves: [Cedar, Dale]", "Alder|Birchby/Cedar|Dale"},
    };
    expect_all(cases, COUNT_OF(cases), HW_OK);
}

static void spreadsheets(void **state)
{
    (void)state;
    static list_case cases[] = {
        {"\"Alder\",\"Birchby\",\"Cedar\"", ABC},
        {"\"Washington, D.C.\", \"The \"\"Old\"\" Mill\",\"Pier #9\"",
         "Washington, D.C.|The \"Old\" Mill|Pier #9"},
        {"name,population\nAlder,1204\nBirchby,\nCedar,\"1,300\"\n", ABC},
        {"sep=;\nName;Einwohner\nAlder;1.204,5\nBirchby;3\nCedar;4", ABC},
        {"\"sep=,\"\nAlder,Birchby,Cedar", ABC},
        {"Town names:\nAlder\nBirchby\nCedar", ABC},
        {"Town names\nAlder\nBirchby\nCedar", ABC},
        {"Fantasy Towns\nAlder\nBirchby\nCedar", ABC},
        {"For my next campaign\nAlder\nBirchby\nCedar", ABC},
        {"My campaign\n\nAlder\nBirchby\nCedar", ABC},
        {"शहरों के नाम\nजयपुर\nदिल्ली", "जयपुर|दिल्ली"},
        {"City,2010,2020\nAlder,1,2\nBirchby,3,4\nCedar,5,6", ABC},
        {"name,ruler\n\nAlder,Ann\n\nBirchby,Bo\n\nCedar,Cy", ABC},
        {"Name\nAlder\nBirchby\nCedar", ABC},
        {"My campaign\nExported 2024-01-01\n\nname\nAlder\nBirchby\nCedar", ABC},
        {"My campaign,,\n,,\n,,\n,id,Town "
         "Name,region\n,1,Alder,North\n,,,\n,2,Birchby,South\n,3,Cedar,East\n,Total,3,",
         ABC},
        {"Exported:,2024-01-01\nBy:,Ann\n\nname,region\nAlder,North\nBirchby,South\nCedar,East\n\nSource: "
         "census",
         ABC},
        {"#,Name,Notes\n1,Alder,\"two\nlines, and a # too\"\n2,Birchby,caf\xe9\n3,Cedar,a;b", ABC},
        {"state_name,city,pop\nKent,Alder,1\nEssex,Birchby,2\nDevon,Cedar,3", ABC},
        {"id\tname\n1\tWashington, D.C.\n2\tAlder", "Washington, D.C.|Alder"},
        {"name,pop\nAlder,1\nname,pop\nBirchby,2\nN/A,3\nCedar,3\nTotal,6", ABC},
        {"Alder,1204\nBirchby,N/A\nCedar,12 km", ABC},
        {"1,Alder,North\n2,Birchby,North\n3,Cedar,South", ABC},
        {"T01;Alder;GB;a fishing village\nT02;Birchby;FR;a mill\nT03;Cedar;DE;a ford", ABC},
        {"Helység,Lakosság\nAlder,1\nBirchby,2\nCedar,3", ABC},
        {",0\n0,Alder\n1,Birchby\n2,Cedar", ABC},
        {"My campaign\n\nAlder,1\nBirchby,2\nCedar,3", ABC},
        {"Название;Область\nБерёзовка;Тверская\nОльховка;Тульская", "Берёзовка|Ольховка"},
        {"名前,人口\n東京,1400\n大阪,880", "東京|大阪"},
        {"Towns,Villages\nAlder,Birchby\nCedar,", ABC},
        {"| # | Name | Ruler |\n|---|:--|--:|\n| 1 | **Alder** | Ann |\n| 2 | Birchby[1] | Bo |\n| 3 | Cedar "
         "| Cy |",
         ABC},
        {"Name      Population\nAlder     1,204\nBirchby   30\nCedar     5", ABC},
        {"[a]\nname,pop\nAlder,1\n[b]\nBirchby, Cedar", "Alder/Birchby|Cedar"},
    };
    expect_all(cases, COUNT_OF(cases), HW_OK);
}

static void json(void **state)
{
    (void)state;
    static list_case cases[] = {
        {"[\"Alder\",\"Birchby\",\"Cedar\"]", ABC},
        {"[\"Alder\"]\n", "Alder"},
        {"```json\n[\n  \"Alder\", // one\n  \" Birchby\\u00a0\",\n  null, \"\",\n  \"Cedar\"\n]\n```", ABC},
        {"{\n  \"names\": [\n    \"Alder\",\n    \"Birchby\",\n    \"Cedar\"\n  ]\n}", ABC},
        {"{\"names\":\"Alder, Birchby, Cedar\"}", ABC},
        {"[[\"Alder\",\"Birchby\"],[\"Cedar\"]]", ABC},
        {"{\"description\":\"Mine\",\"tags\":[\"x\"],\"towns\":[\"Alder\",\"Birchby\"],\"cities\":[\"Cedar\"]"
         "}",
         ABC},
        {"{\"elves\":[\"Alder\"],\"avoid\":[\"moist\"],\"dwarves\":{\"towns\":[\"Birchby\"],\"villages\":["
         "\"Cedar\"]}}",
         "Alder/Birchby|Cedar!moist"},
        {"[{\"name\":\"Elves\",\"names\":[\"Alder\"]},{\"name\":\"Men\",\"names\":[\"Birchby\"]}]",
         "Alder/Birchby"},
        {"[{\"id\":1,\"name\":\"Alder\",\"aliases\":[\"Al\"],\"ruler\":{\"name\":\"Ann\"}},{\"region\":"
         "\"North\"},"
         "{\"Name\":\"Birchby\"},{\"region\":\"South\",\"name\":\"Cedar\"}]",
         ABC},
        {"{\"cities\":[{\"city\":\"Alder\",\"state\":\"Kent\"},{\"city\":\"Birchby\",\"state\":\"Kent\"}]}",
         "Alder|Birchby"},
        {"[{\"townName\":\"Alder\",\"ruler\":\"Ann\"},{\"townName\":\"Birchby\",\"ruler\":\"Bo\"}]",
         "Alder|Birchby"},
        {"{\"name\":\"Alder\",\"pop\":1}\n{\"name\":\"Birchby\"}\n{\"name\":\"Cedar\"}\n", ABC},
        {"{\"type\":\"FeatureCollection\",\"name\":\"layer\",\"crs\":{\"properties\":{\"name\":\"urn\"}},"
         "\"features\":"
         "[{\"type\":\"Feature\",\"properties\":{\"name\":\"Alder\"},\"geometry\":{\"type\":\"Point\"}},"
         "{\"type\":\"Feature\",\"properties\":{\"kind\":\"well\"}}]}",
         "Alder"},
        {"[{\"name\":{\"en\":\"Alder\",\"fr\":\"Aulne\"},\"kind\":\"town\"}]", "Alder"},
        {"[[\"id\",\"name\"],[1,\"Alder\"],[2,\"Birchby\"],[3,\"Cedar\"]]", ABC},
        {"[[1,\"Alder\"],[2,\"Birchby\"],[3,\"Cedar\"]]", ABC},
        {"{\"Alder\":1204,\"Birchby\":{\"population\":3},\"Cedar\":null}", ABC},
        {"{\"name\":{\"0\":\"Alder\",\"1\":\"Birchby\"},\"region\":{\"0\":\"North\",\"1\":\"South\"}}",
         "Alder|Birchby"},
        {"{\"name\":[\"Alder\",\"Birchby\"],\"region\":[\"North\",\"South\"]}", "Alder|Birchby"},
        {"{\"a\":{\"name\":\"Alder\",\"pop\":1},\"b\":{\"name\":\"Birchby\"},\"c\":{\"name\":\"Cedar\"}}",
         ABC},
        {"[\"Washington, D.C.\",\"\\u6771\\u4eac\",\"Pier #9\"]", "Washington, D.C.|東京|Pier #9"},
    };
    expect_all(cases, COUNT_OF(cases), HW_OK);
}

static void pasted_from_documents(void **state)
{
    (void)state;
    static list_case cases[] = {
        {"• Alder\n◦\tBirchby\n\uf0b7 Cedar", ABC},
        {"- Alder\n* Birchby\n+ Cedar\n– Dale\n🏰 Elm", ABC "|Dale|Elm"},
        {"1. Alder\n2) Birchby\n(3) Cedar\n4 - Dale\n5.Elm\n[6] Fir\n⑦ Gorse", ABC "|Dale|Elm|Fir|Gorse"},
        {"1.\tAlder, Birchby\n2.\tCedar, Dale", ABC "|Dale"},
        {"1-Alder (capital)\n2/ Birchby (a small, poor one)\n3: Cedar 👩\u200d🔬", ABC},
        {"1 Alder\n2 Birchby\n3 Cedar", ABC},
        {"a. Alder\nb. Birchby\nc) Cedar", ABC},
        {"I. Alder\nII. Birchby\nIII. Cedar", ABC},
        {"1. Alder 2. Birchby 3. Cedar", ABC},
        {"१. जयपुर\n२) दिल्ली।\n١- دمشق\n１．東京\n二、大阪\n๓. ลำปาง", "जयपुर|दिल्ली|دمشق|東京|大阪|ลำปาง"},
        {"# Towns\n\n- **Alder**\n- [Birchby](https://x.org/a,b#c)\n- [ ] _Cedar_\n- [[Dale]]\n> `Elm`",
         ABC "|Dale|Elm"},
        {"Westmarch\n=====\nAlder\nBirchby\nCedar", ABC},
        {"Elves\n- Alder\n- Birchby\n\n**Dwarves**\n- Cedar", "Alder|Birchby/Cedar"},
        {"Sure, here are some for your map!\n\n1. **Alder** – A Port\n2. **Birchby**: small, and poor\n3. "
         "Cedar - a mill\n\nLet me know if you need more.",
         ABC},
        {"Alder[1], Birchby[note 2][3],[4] Cedar†, Dale² and Elm (pop. 1,204).[5]", ABC "|Dale|Elm"},
        {"Alder[1]\nBirchby[^2]\nCedar\n\n[1] Smith, Towns of Kent.\n[^2]: A note", ABC},
        {"Name Population\nAlder 1,204\nBirchby 2,300\nCedar 20", ABC},
        {"Sector 1\nSector 2\nSector 3", "Sector 1|Sector 2|Sector 3"},
        {"가. 서울\n나. 《부산》", "서울|부산"},
        {"ลำปาง, น่าน และภูเก็ต\n\nעכו, חיפה ואילת.", "ลำปาง|น่าน|ภูเก็ต|עכו|חיפה|אילת"},
        {"[Alder, Birchby, Cedar]", ABC},
        {"Alder, Birchby, and Cedar.", ABC},
        {"Alder,\nBirchby,\nand Cedar.", ABC},
        {"Alder, Birchby,\nCedar & Dale", ABC "|Dale"},
        {"Alder, Birchby, Cedar, etc.", ABC},
        {"“Alder,” “Birchby,” and “Cedar.”", ABC},
        {"‘Alder’, „Birchby“ und « Cedar ».", ABC},
        {"«Ольховка», «Берёзовка» и «Сосновка».", "Ольховка|Берёзовка|Сосновка"},
        {"Madrid, Sevilla y Toledo.", "Madrid|Sevilla|Toledo"},
        {"北京、呼和浩特，上海和广州。", "北京|呼和浩特|上海|广州"},
        {"「東京」「大阪」\n・京都\u3000奈良", "東京|大阪|京都|奈良"},
        {"\u202bدمشق، وهران؛ بغداد والقاهرة.\u202c\u200f", "دمشق|وهران|بغداد|القاهرة"},
        {"Alder · Birchby • Cedar | Dale", ABC "|Dale"},
        {"\u200eAl\u00adder\u200b\u00a0\n\u2066Birch\u2060by\u2069\u2028Ce\u200ddar\nNew\u00a0 Elm",
         ABC "|New Elm"},
    };
    expect_all(cases, COUNT_OF(cases), HW_OK);
}

static void real_names_stay_as_they_are(void **state)
{
    (void)state;
    static const char *const names[] = {"St. Ives",
                                        "King’s Lynn",
                                        "King's Lynn",
                                        "'s-Hertogenbosch",
                                        "‘Aiea",
                                        "Hawaiʻi",
                                        "Stoke-on-Trent",
                                        "Westward Ho!",
                                        "Frankfurt (Oder)",
                                        "Frankfurt a. M.",
                                        "S. Marco",
                                        "Sault Ste. Marie",
                                        "Main St.",
                                        "100 Mile House",
                                        "Vault 13",
                                        "6th of October",
                                        "Brighton and Hove",
                                        "Mo i Rana",
                                        "Donostia - San Sebastián",
                                        "Красная поляна",
                                        "L·lívia",
                                        "خرم\u200cآباد",
                                        "ශ්\u200dරී",
                                        "കണ്ണൂര്\u200d",
                                        "サン・マリノ",
                                        "ראשל\"צ",
                                        "St James'",
                                        "!Kheis",
                                        "O",
                                        "Biel/Bienne",
                                        "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch",
                                        "ஸ்ரீவில்லிபுத்தூர் நகரம்"};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        char texts[4][HW_MESSAGE_SIZE];
        (void)snprintf(texts[0], sizeof texts[0], "%s\nAlder\n", names[index]);
        (void)snprintf(texts[1], sizeof texts[1], "%s, Alder", names[index]);
        (void)snprintf(texts[2], sizeof texts[2], "id,name\n1,%s\n2,Alder", names[index]);
        (void)snprintf(texts[3], sizeof texts[3], "%s|Alder", names[index]);
        list_case cases[] = {{texts[0], texts[3]}, {texts[1], texts[3]}, {texts[2], texts[3]}};
        expect_all(cases, COUNT_OF(cases), HW_OK);
    }
    expect_all(&(list_case){"Sa\u0303o Tome\u0301\nSÃO TOMÉ", "São Tomé"}, 1, HW_OK);
}

static void what_is_ambiguous_names_its_line_and_the_fix(void **state)
{
    (void)state;
    static list_case cases[] = {
        {"Alder\n\xc1\xe5\xf0\xb8\xe7\xee\xe2\xea\xe0\n",
         "list: line 2: this text is not UTF-8; save the file as UTF-8"},
        {"name,pop\nAlder,1\nK\xf6ln,2", "line 3: this text is not UTF-8"},
        {"[\n\"Alder\",\n\"K\xf6ln\"]", "list:3:6: this text is not UTF-8"},
        {"K\ufffdln", "line 1: 'K\ufffdln' has a character that is not text"},
        {"\nAlder,Kent,1\nBirchby,Essex,2",
         "line 2: this is a table, and no one column is plainly that of the names; put the header `name`"},
        {"id,region\n1,North\n2,South", "line 1: this is a table"},
        {"name_en,name_fr,id\nAlder,Aulne,1", "line 1: this is a table"},
        {"id,kind,name\n1,big, old,Alder", "line 2: this row has more cells than the header"},
        {"id,colour,name\n1,#f00,Alder", "line 2: a # starts a comment before the name"},
        {"Alder\n\"Birchby, Cedar", "line 2: '\"Birchby' has half a pair of quotes"},
        {"\"Alder, Birchby, Cedar\"", "may be one name or a list"},
        {"Madrid, Castilla y León",
         "line 1: 'Castilla y León' may be one name or hold an \"and\"; put a name in quotes"},
        {"Alder, Brighton and Hove and Cedar", "may be one name or hold"},
        {"Elves\n- Alder\n- Birchby", "line 1: 'Elves' may be a title or a name; end a title with a colon"},
        {"The Western March\n\nAlder\nBirchby", "line 1: 'The Western March' may be a title or a name"},
        {"My campaign\nAlder\nBirchby", "line 1: 'My campaign' may be a title or a name"},
        {"The towns are Alder, Birchby and Cedar.", "line 1: 'The towns are Alder' is part of a sentence"},
        {"Alder Birchby Cedar", "line 1: 'Alder Birchby Cedar' may be one name or a list"},
        {"Alder / Birchby / Cedar\nDale", "line 1: 'Alder / Birchby / Cedar' may be one name or a list"},
        {"name,Alder,Birchby\npopulation,1,2", "line 2: the headers run down this table"},
        {"- Elves\n  - Alder\n  - Birchby", "line 1: 'Elves' has a list under it"},
        {"Alder\nElves: Birchby", "line 2: 'Elves: Birchby' has two parts"},
        {"<ul>\n<li>Alder</li>", "line 1: '<ul>' is markup"},
        {"Alder\n[elves", "line 2: a heading must end with ]"},
        {"[\n{\"a\":\"Alder\",\n\"b\":\"Kent\"}]", "list:3:10: more than one field here could be the name"},
        {"{\"Alder\":\"Kent\"}", "the key or its value could be the name"},
        {"[\"Alder\",\n\"Birchby\" \"Cedar\"]", "list:2:"},
        {"name,population\n", "there are no names in it"},
        {"# Mine\n12\n", "there are no names in it"},
        {"Alder Birchby Cedar Dale Elm Fir Gorse Hazel Ivy Juniper Kale Larch", "limit of 64 characters"},
    };
    expect_all(cases, COUNT_OF(cases), HW_ERROR_INPUT);
}

static void utf16_needs_its_mark(void **state)
{
    (void)state;
    char found[HW_MESSAGE_SIZE];
    assert_ok(read_list("\xff\xfe\x11\x04\t\0B\0", 8, found));
    assert_string_equal(found, "Б|B");
    assert_ok(read_list("\xfe\xff\x04\x11\0\t\0B", 8, found));
    assert_string_equal(found, "Б|B");
    assert_fails(read_list("A\0B\0", 4, found), HW_ERROR_INPUT, "save the file as UTF-8");
    assert_fails(read_list("\xff\xfe\0\0A\0\0\0", 8, found), HW_ERROR_INPUT, "save the file as UTF-8");
    assert_fails(read_list("\xff\xfe\0\xdcZ\0", 6, found), HW_ERROR_INPUT, "save the file as UTF-8");
    assert_fails(read_list("\xff\xfeZ\0Z", 5, found), HW_ERROR_INPUT, "save the file as UTF-8");
}

static void limits_are_refused_with_their_figure(void **state)
{
    (void)state;
    static char text[NAMES_MAX_FILE_BYTES + 1];
    char found[HW_MESSAGE_SIZE];
    char *end = text;
    for (int culture = 0; culture < NAMES_MAX_CULTURES; culture++) {
        end = stpcpy(end, "[a]\nAlder\n");
    }
    assert_ok(read_list(text, strlen(text), found));
    (void)stpcpy(end, "[a]\nAlder\n");
    assert_fails(read_list(text, strlen(text), found), HW_ERROR_INPUT,
                 "line 130: there can be at most 64 cultures");
    assert_fails(read_list(text, sizeof text, found), HW_ERROR_LIMIT, "4194304 bytes");
}

static hw_status read_text(void *text)
{
    char found[HW_MESSAGE_SIZE];
    return read_list(text, strlen(text), found);
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    fail_each_allocation(read_text, "[a]\nÆrø, Alder\n[b]\nname,id\nBirchby,1\n[avoid]\nmoist");
    fail_each_allocation(read_text, "{\"a\":[[\"Ærø\",1],[\"Alder\",2]],\"avoid\":[\"moist\"]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_lists_and_headings),
        cmocka_unit_test(spreadsheets),
        cmocka_unit_test(json),
        cmocka_unit_test(pasted_from_documents),
        cmocka_unit_test(real_names_stay_as_they_are),
        cmocka_unit_test(what_is_ambiguous_names_its_line_and_the_fix),
        cmocka_unit_test(utf16_needs_its_mark),
        cmocka_unit_test(limits_are_refused_with_their_figure),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
