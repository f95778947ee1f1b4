/** Makes something once for each view that it is given, for habits, which have no `notes` of their own. */
export function perView<View extends object, Made>(make: (view: View) => Made): (view: View) => Made {
  const made = new WeakMap<View, Made>();
  let last: { view: View; made: Made } | undefined;
  return (view) => {
    if (last === undefined || last.view !== view) {
      last = { view, made: made.get(view) ?? make(view) };
      made.set(view, last.made);
    }
    return last.made;
  };
}
