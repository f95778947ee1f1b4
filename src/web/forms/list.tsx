import { useRef, useState } from 'preact/hooks';
import { sameValue } from '../../base/differences.js';
import { valueAt } from '../../base/objects.js';
import { Button } from '../controls/button.js';
import { Fault } from '../controls/field.js';
import { Fold } from '../controls/fold.js';
import { defaultRules, ruleAt, setRule } from '../state/rules.js';
import { plan } from '../state/store.js';
import { descriptionInWords, labelOf } from '../words.js';
import { CHASE_LISTS } from './chase-lists.js';
import type { Item, ListForm, Save } from './list-form.js';
import { Control, Ruling } from './setting.js';
import { isListOfGroups, itemSlot, nameOf, type Slot, slotsIn } from './slots.js';

interface ItemProps {
  list: Slot;
  form: ListForm;
  items: readonly Item[];
  index: number;
  /** For a field, which shows its own faults. */
  save: Save;
  /** For a button. */
  rearrange(items: readonly Item[]): void;
}

function ListItem({ list, form, items, index, save, rearrange }: ItemProps) {
  const item = items[index];
  const title = form.title(item, index);
  const implied = form.implied?.(item) ?? {};
  const slots = slotsIn(itemSlot(list, index, item)).filter((slot) => !form.hidden?.includes(nameOf(slot)));
  const isFirst = (slot: Slot) => form.first.includes(nameOf(slot));

  const field = (slot: Slot) => {
    const key = nameOf(slot);
    const label = form.labels?.[key] ?? labelOf(key);
    const commit = (value: unknown, gesture?: unknown) => {
      const rivals = value === undefined ? [] : (form.oneOf?.filter((keys) => keys.includes(key)).flat() ?? []);
      const cleared = Object.fromEntries(rivals.map((rival) => [rival, undefined]));
      const edited = items.with(index, { ...item, ...cleared, [key]: value });
      return save(form.follow?.(edited, { index, key, before: item[key] }) ?? edited, gesture);
    };
    const Own = form.fields?.[key];
    if (Own) return <Own key={key} label={label} items={items} index={index} commit={commit} />;
    if (isListOfGroups(slot.node)) return <List key={key} slot={slot} label={label} save={commit} Heading="h5" />;
    return (
      <Control
        key={key}
        slot={slot}
        value={item[key]}
        label={label}
        whose={title}
        hint={isFirst(slot) ? undefined : descriptionInWords(slot.node.description)}
        implied={implied[key]}
        commit={commit}
      />
    );
  };
  const swap = (other: number) => () => rearrange(items.with(index, items[other]).with(other, item));
  const more = slots.filter((slot) => !isFirst(slot));

  return (
    <li class="item">
      <header>
        <h4>{title}</h4>
        {form.ordered && (
          <>
            <Button look="icon" icon="up" label={`Move up ${title}`} spent={index === 0} onClick={swap(index - 1)} />
            <Button
              look="icon"
              icon="down"
              label={`Move down ${title}`}
              spent={index === items.length - 1}
              onClick={swap(index + 1)}
            />
          </>
        )}
        <Button
          look="icon"
          icon="close"
          label={`Remove ${title}`}
          onClick={() => rearrange(items.toSpliced(index, 1))}
        />
      </header>
      {form.hint?.(item) && <p class="hint">{form.hint(item)}</p>}
      <div class="tiles">{slots.filter(isFirst).map(field)}</div>
      <Fold title={form.more}>
        <div class="rows">{more.map(field)}</div>
      </Fold>
    </li>
  );
}

interface ListProps {
  slot: Slot;
  label: string;
  save?: Save;
  Heading?: 'h3' | 'h5';
}

/** A list of groups of settings, such as a chase's areas. Each item's fields come from its schema. */
export function List({
  slot,
  label,
  save = (items, gesture) => setRule(slot.path, items, gesture),
  Heading = 'h3',
}: ListProps) {
  const [fault, setFault] = useState<string>();
  const section = useRef<HTMLElement>(null);
  const form = CHASE_LISTS[nameOf(slot)];
  const given = ruleAt(slot.path) as readonly Item[] | null | undefined;
  const items = given ?? form.unlessGiven?.() ?? [];
  const rearrange = async (wanted?: readonly Item[]) => {
    // The button that removes an item may go with it.
    if ((wanted?.length ?? 0) < items.length) section.current?.focus({ preventScroll: true });
    setFault(await save(wanted));
  };
  const usual = sameValue(given, valueAt(defaultRules(plan.value.study.encounter), slot.path));
  return (
    <section class="list" ref={section} tabIndex={-1}>
      <Heading>
        {label} {slot.node.ruling && <Ruling />}
      </Heading>
      <p class="hint">{descriptionInWords(slot.node.description)}</p>
      <ol>
        {items.map((_, index) => (
          <ListItem key={index} list={slot} {...{ form, items, index, save, rearrange }} />
        ))}
      </ol>
      <Fault fault={fault} />
      <div class="buttons">
        {Object.entries(form.additions).map(([label, make]) => (
          <Button key={label} icon="plus" label={label} onClick={() => rearrange([...items, make(items)])} />
        ))}
        {form.Importer && <form.Importer add={(added) => rearrange([...(given ?? []), ...added])} />}
        {!usual && <Button look="quiet" label={`Reset the ${label.toLowerCase()}`} onClick={() => rearrange()} />}
      </div>
    </section>
  );
}
