// The form in which a visitor chooses a world.

const PLACES = {towns: "auto", realms: "auto", sites: "auto", landmarks: "true"};
const NO_PLACES = {towns: "0", realms: "0", sites: "0", landmarks: "false"};

/** @type {[name: string, rows: number, cols: number][]} */
const SIZES = [["Province", 60, 90], ["Country", 200, 300], ["Continent", 700, 1200], ["World", 4096, 8192],
               ["Giant", 65536, 65536], ["Largest", 1048576, 1048576]];

// Parameters and their labels.
const SLIDERS = {sea_level: "Sea level", warmth: "Warmth", rainfall: "Rainfall", ridge_strength: "Mountains"};
const SWITCHES = {resources: "Resources", wrap: "Join east to west"};

/** What another preset takes over. */
const LEFT_TO_PRESET =
  Object.fromEntries([...Object.keys({...SLIDERS, ...PLACES}), "wrap", "land_percent"].map(name => [name, null]));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} properties
 * @param {(Node | string)[]} children
 */
function create(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {string} text @param {HTMLInputElement | HTMLSelectElement} input */
const labelled = (text, input) => input.type === "checkbox" ? create("label", {className: "switch"}, input, text)
                                                            : create("label", {}, text, input);

/** @param {(number | string)[]} sides */
const sizeText = (...sides) => sides.map(side => Number(side).toLocaleString("en")).join(" × ");

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e6);

export class Panel {
  #preset = create("select", {name: "preset"});
  #seed = create("input", {name: "seed", inputMode: "numeric", autocomplete: "off"});
  #size = create("select", {name: "size"});
  #sliders = Object.keys(SLIDERS).map(name => create("input", {name, type: "range", max: "1", step: "0.01"}));
  #switches = Object.keys(SWITCHES).map(name => create("input", {name, type: "checkbox"}));
  #places = create("input", {name: "places", type: "checkbox"});

  /**
   * @param {(settings: Record<string, string | null>) => void} change With null it leaves a setting to the preset.
   * @param {() => void} save
   */
  constructor(change, save) {
    const reroll = create("button", {id: "reroll", type: "button", className: "primary"}, "Another world");
    const saving = create("button", {id: "save-settings", type: "button"}, "Download the settings");
    this.form = create("form", {id: "settings"},
      labelled("Preset", this.#preset), labelled("Seed", this.#seed), labelled("Size", this.#size),
      ...Object.values(SLIDERS).map((text, index) => labelled(text, this.#sliders[index])),
      labelled("Towns, realms and names", this.#places),
      ...Object.values(SWITCHES).map((text, index) => labelled(text, this.#switches[index])),
      reroll, saving,
      create("small", {}, "For this world's files, run ", create("code", {}, "hexworld --config hexworld.conf")));

    this.#preset.onchange = () =>
      change({preset: this.#preset.value, ...LEFT_TO_PRESET, ...this.#places.checked && PLACES});
    this.#seed.onchange = () => change({seed: this.#seed.value.trim() || null});
    this.#size.onchange = () => {
      const [rows, cols] = this.#size.value.split("x");
      change({rows: rows || null, cols: cols ?? null});
    };
    this.#sliders.forEach(slider => slider.onchange = () => change({
      [slider.name]: slider.value, ...slider.name === "sea_level" && {land_percent: "auto"}})); // That would win.
    this.#switches.forEach(box => box.onchange = () => change({[box.name]: String(box.checked)}));
    this.#places.onchange = () => change(this.#places.checked ? PLACES : NO_PLACES);
    this.form.onsubmit = event => event.preventDefault();
    reroll.onclick = () => change({seed: newSeed()});
    saving.onclick = save;
  }

  /** @param {Choices["presets"]} presets */
  offer(presets) {
    this.#preset.replaceChildren(...presets.map(({name, help}) => create("option", {value: name, title: help}, name)));
  }

  /**
   * @param {SiteSettings} given Those of the address.
   * @param {SiteSettings} values Every parameter.
   */
  show(given, values) {
    const size = "rows" in given || "cols" in given ? `${values.rows}x${values.cols}` : "";
    const sizes = [["", "As the preset"],
                   ...SIZES.map(([name, rows, cols]) => [`${rows}x${cols}`, `${name}: ${sizeText(rows, cols)}`])];
    if (!sizes.some(([value]) => value === size)) {
      sizes.push([size, sizeText(values.rows, values.cols)]);
    }
    this.#size.replaceChildren(...sizes.map(([value, text]) => create("option", {value}, text)));
    this.#size.value = size;
    this.#preset.value = given.preset?.toLowerCase() ?? this.#preset.options[0].value;
    if (document.activeElement !== this.#seed || !this.#seed.value) { // Someone may be typing the next.
      this.#seed.value = values.seed;
    }
    this.#sliders.forEach(slider => slider.value = values[slider.name]);
    this.#switches.forEach(box => box.checked = values[box.name] === "true");
    this.#places.checked = values.towns !== "0" || values.realms !== "0";
  }
}
