// The Inspector: a slider and a number for each of the script's values.
import type { InspectorField, Value, Variable } from '../api';
import { el, fill } from '../dom';
import { t } from './strings';
import { iconButton } from './widgets';

export interface InspectorOptions {
  /** The lesson's own list, or null to offer every variable that is not static. */
  fields: readonly InspectorField[] | null;
  onEdit(name: string, value: Value): void;
  onReset(name: string): void;
}

interface Control {
  element: HTMLElement;
  show(value: number, edited: boolean): void;
}

const LARGEST_VALUE = 1e6;
const PARTS = { Vec2: ['x', 'y'], Vec3: ['x', 'y', 'z'] } as Record<string, string[] | undefined>;

export const partNames = (name: string, type: string): string[] =>
  PARTS[type]?.map((part) => `${name}.${part}`) ?? [name];

/** A float's shortest decimal form: 0.1, and not the 0.10000000149 that it holds. */
export const tidyFloat = (value: number): number => Number(value.toPrecision(7));

/** Without a range from the lesson, a slider spans about three times the script's own value. */
function rangeOf(field: InspectorField, declared: number) {
  const size = Math.abs(declared) || 2;
  const unit = 10 ** Math.floor(Math.log10(size));
  const far = tidyFloat(Math.ceil((size * 3) / unit) * unit);
  const bothWays = declared === 0 || field.type in PARTS;
  return {
    min: field.min ?? (declared < 0 || bothWays ? -far : 0),
    max: field.max ?? (declared > 0 || bothWays ? far : 0),
    step: field.step ?? (field.type === 'int' ? 1 : tidyFloat(unit / 100)),
  };
}

function createSwitch(name: string, onEdit: (value: number) => void) {
  const box = el('input', { type: 'checkbox', 'aria-label': name });
  box.addEventListener('change', () => onEdit(Number(box.checked)));
  return { inputs: [box, el('span')], show: (value: number) => (box.checked = value !== 0) };
}

function createSlider(
  name: string,
  field: InspectorField,
  declared: number,
  onEdit: (value: number) => void,
) {
  const whole = field.type === 'int';
  const slider = el('input', { type: 'range', 'aria-label': name, ...rangeOf(field, declared) });
  const number = el('input', {
    type: 'number',
    class: 'field',
    step: whole ? 1 : 'any',
    'aria-label': t('exactValue', { name }),
  });
  let shown = NaN;
  slider.addEventListener('input', () => onEdit(slider.valueAsNumber));
  number.addEventListener('input', () => {
    const value = number.valueAsNumber;
    const usable = Math.abs(value) <= LARGEST_VALUE && (!whole || Number.isInteger(value));
    number.setAttribute('aria-invalid', String(!usable));
    if (usable) onEdit(value);
  });
  number.addEventListener('blur', () => {
    number.value = String(shown);
    number.removeAttribute('aria-invalid');
  });
  const show = (value: number) => {
    if (value === shown) return;
    shown = value;
    slider.value = String(value);
    if (number.valueAsNumber !== value) number.value = String(value);
  };
  return { inputs: [slider, number], show };
}

export class Inspector {
  readonly element = el('div', { class: 'game-fields' });
  private controls = new Map<string, Control[]>();
  private variables: readonly Variable[] = [];
  private values: Record<string, Value> = {};

  constructor(private readonly options: InspectorOptions) {}

  show(variables: readonly Variable[], values: Record<string, Value>): void {
    if (variables === this.variables && values === this.values) return;
    const rebuild = variables !== this.variables;
    [this.variables, this.values] = [variables, values];
    if (rebuild) this.build();
    for (const [name, controls] of this.controls) {
      const parts = this.partsOf(name);
      controls.forEach((control, i) => control.show(parts[i] ?? 0, Object.hasOwn(values, name)));
    }
  }

  private declared(name: string): number[] {
    const value = this.variables.find((variable) => variable.name === name)?.value ?? 0;
    return [value].flat().map((part) => tidyFloat(part ?? 0));
  }

  private partsOf(name: string): number[] {
    const edited = Object.hasOwn(this.values, name) ? this.values[name] : undefined;
    return edited === undefined ? this.declared(name) : [edited].flat();
  }

  private build(): void {
    const isDeclared = (field: InspectorField) => this.variables.some((v) => v.name === field.name);
    const fields: readonly InspectorField[] =
      this.options.fields?.filter(isDeclared) ?? this.variables.filter((v) => !v.static);
    this.controls = new Map(
      fields.map((field) => [
        field.name,
        partNames(field.name, field.type).map((name, i) => this.createControl(field, name, i)),
      ]),
    );
    const rows = [...this.controls.values()].flat().map(({ element }) => element);
    const empty = !this.options.fields && rows.length === 0;
    fill(this.element, ...rows, empty && el('p', { class: 'soft' }, t('noVariables')));
  }

  private createControl(field: InspectorField, name: string, part: number): Control {
    const edit = (value: number) => {
      const parts = this.partsOf(field.name).map((old, i) => (i === part ? value : old));
      this.options.onEdit(field.name, field.type in PARTS ? parts : value);
    };
    const { inputs, show } =
      field.type === 'bool'
        ? createSwitch(name, edit)
        : createSlider(name, field, this.declared(field.name)[part] ?? 0, edit);
    const undo = () => {
      inputs[0]?.focus();
      this.options.onReset(field.name);
    };
    const reset = iconButton('restart', undo, t('resetValue', { name }));
    const help = field.help?.replaceAll('`', '');
    if (help) inputs[0]?.setAttribute('aria-description', help);
    const title = el('span', { class: 'game-name' }, name);
    return {
      element: el('div', { class: 'game-field', title: help }, title, ...inputs, reset),
      show(value, edited) {
        show(value);
        reset.disabled = !edited;
      },
    };
  }
}
