/* The words that lists have beside their names. Those that are compared with folded text are folded. */
#include "store/names/vocabulary.h"

enum {
    MOST_HEADER_BYTES = 200
};

static const char name_words[] =
    "name nom nombre nome naam namn navn nimi nazwa název názov naziv név nume isim adı nama tên toponym "
    "название наименование имя назва име όνομα ονομα ονομασία नाम নাম பெயர் اسم الاسم نام שם ชื่อ 名前 名称 "
    "名稱 名字 이름 명칭";
static const char plural_name_words[] =
    "names namen noms nombres nomes nomi nazwy toponyms названия имена назви ονόματα أسماء الأسماء שמות";
static const char place_words[] =
    "town city village place settlement burg locality location municipality ort stadt gemeinde ville commune "
    "ciudad pueblo municipio localidad cidade città comune plaats stad miasto miejscowość město obec şehir "
    "kota "
    "город місто село населённый населенный пункт πόλη शहर नगर गाँव مدينة شهر עיר เมือง 都市 城市 市町村 도시";
static const char plural_place_words[] =
    "towns cities villages places settlements burgs locations municipalities orte städte dörfer villes "
    "ciudades "
    "pueblos cidades steden miasta города городов деревни міста πόλεισ शहरों مدن المدن ערים";
static const char compound_words[] =
    "placename placenames townname townnames cityname citynames ortsname ortsnamen stadtname städtenamen "
    "plaatsnaam "
    "ortnamn 地名 都市名 町名 市町村名 市区町村名 城市名 城市名称 지명 도시명 ชื่อเมือง";
static const char linking_words[] = "of the de du la del di da des der के का की";
static const char listing_words[] = "list liste lista список перелік सूची قائمة รายชื่อ 목록";

typedef struct tally {
    size_t names, plural_names, places, plural_places, listings, others;
} tally;

static void count_word(tally *found, word part)
{
    const bool is_compound = is_one_of(part, compound_words);
    const bool is_plural_name = is_one_of(part, plural_name_words);
    const bool is_plural_place = is_one_of(part, plural_place_words);
    const bool is_name = is_compound || is_plural_name || is_one_of(part, name_words);
    const bool is_place = is_compound || is_plural_place || is_one_of(part, place_words);
    found->names += is_name;
    found->plural_names += is_plural_name;
    found->places += is_place;
    found->plural_places += is_plural_place;
    found->listings += is_one_of(part, listing_words);
    found->others += !is_name && !is_place && !is_one_of(part, linking_words);
}

static word folded_header(word text, folding *room)
{
    return fold((word){text.text, text.length <= MOST_HEADER_BYTES ? text.length : 0}, room);
}

/* Takes the next run of letters, which is empty at the end. */
static word take_word(word *text)
{
    while (text->length > 0 && letter_kind_of(first_of(*text)) > KIND_MARK) {
        (void)take_first(text);
    }
    const char *start = text->text;
    while (letter_kind_of(first_of(*text)) <= KIND_MARK) {
        (void)take_first(text);
    }
    return (word){start, (size_t)(text->text - start)};
}

static tally count_words(word text)
{
    folding room;
    word rest = folded_header(text, &room);
    tally found = {0};
    for (word part; (part = take_word(&rest)).length > 0;) {
        count_word(&found, part);
    }
    return found;
}

name_rank header_rank(word header)
{
    const tally found = count_words(header);
    if (found.others > 0) {
        return found.names > 0 ? RANK_PARTLY : RANK_NONE;
    }
    return found.names == 0   ? (found.places > 0 ? RANK_PLACE : RANK_NONE)
           : found.places > 0 ? RANK_BOTH
                              : RANK_NAME;
}

static bool folds_to_one_of(word text, const char *choices)
{
    folding room;
    word rest = folded_header(text, &room);
    const word first = take_word(&rest);
    return is_one_of(first, choices) && take_word(&rest).length == 0;
}

bool is_other_header(word header)
{
    return folds_to_one_of(header,
                           "id population pop region country county state province type kind size culture "
                           "notes description latitude longitude einwohner typ région pays población país "
                           "население регион область страна जनसंख्या राज्य السكان 人口 인구");
}

bool speaks_of_names(word text)
{
    const tally found = count_words(text);
    const bool is_plain = !starts_as(last_word(text), KIND_CAPITAL);
    const bool is_listed =
        found.listings > 0 && (found.names + found.places > 0 || memchr(text.text, ' ', text.length) != NULL);
    return found.plural_names > 0 || is_listed ||
           (found.plural_places > 0 && (is_plain || found.others > 1)) ||
           memmem(text.text, text.length, "一覧", strlen("一覧")) != NULL ||
           memmem(text.text, text.length, "列表", strlen("列表")) != NULL;
}

bool names_places(word text)
{
    return count_words(text).plural_places > 0;
}

bool is_list_key(word key)
{
    const tally found = count_words(key);
    return (found.others == 0 && found.names + found.places > 0) ||
           folds_to_one_of(key, "items list words data rows records results values entries features");
}

bool is_metadata_key(word key)
{
    return folds_to_one_of(key,
                           "meta metadata info crs geometry source sources author authors tags keywords "
                           "license licence links description comment comments notes columns fields schema");
}

bool is_avoid_heading(word heading)
{
    return folds_to_one_of(heading, "avoid");
}

bool is_total(word cell)
{
    word rest = cell;
    cell = skip_text(&rest, "Grand ") ? rest : cell;
    return folds_to_one_of(
        cell, "total totals sum summe gesamt totale totaal razem итого всего कुल المجموع 合計 合计 합계");
}

bool is_filler(word cell)
{
    return is_one_of(cell, "N/A n/a #N/A #REF! #VALUE! #NAME? NA NaN NULL null unknown TBD etc etc. usw");
}

bool is_abbreviation(word text)
{
    return is_one_of(text, "St Ste Mt Mts Mtn Ft Pt Is Jr Sr Co Rd Ave Sq Jct Hts Stn Inc Ltd Bros");
}

conjunction conjunction_of(word text)
{
    return is_one_of(text, "and or & und et och og ja ve dan và és și oraz и і й та και और तथा एवं এবং ও و "
                           "และ 및 그리고 和")
               ? AND_SURELY
           : is_one_of(text, "y e i a en") ? AND_MAYBE
                                           : AND_NONE;
}
