/**
 * Reads what Java's ObjectOutputStream wrote. An object becomes its fields, with `type` (the class's
 * name and serialVersionUID) and `items` (what a list wrote after them). An enum becomes its name.
 * Throws where the bytes end early.
 */
export function readJavaObject(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 4;
  const take = (size) => (at += size) - size;
  const byte = () => view.getUint8(take(1));
  const short = () => view.getUint16(take(2));
  const int = () => view.getInt32(take(4));
  const text = () => String.fromCharCode(...Array.from({ length: short() }, byte));
  const handles = [];
  const keep = (value) => handles[handles.push(value) - 1];
  const primitives = { Z: () => byte() === 1, C: () => String.fromCharCode(short()), I: int };

  function extras() {
    const items = [];
    while (view.getUint8(at) !== 0x78) {
      if (view.getUint8(at) === 0x77) at += 2 + view.getUint8(at + 1);
      else items.push(value());
    }
    at++;
    return items;
  }

  const readers = {
    0x70: () => null,
    0x71: () => handles[int() - 0x7e0000],
    0x72() {
      const type = keep({ name: `${text()} ${view.getBigInt64(take(8))}`, flags: byte() });
      type.fields = Array.from({ length: short() }, () => {
        const field = { kind: String.fromCharCode(byte()), name: text() };
        if (field.kind === "L") value();
        return field;
      });
      extras();
      value();
      return type;
    },
    0x73() {
      const { name, flags, fields } = value();
      const object = keep({ type: name });
      for (const field of fields) object[field.name] = (primitives[field.kind] ?? value)();
      if (flags & 1) object.items = extras();
      return object;
    },
    0x74: () => keep(text()),
    0x7e() {
      value();
      const handle = handles.push(undefined) - 1;
      return handles[handle] = value();
    },
  };
  const value = () => readers[byte()]();
  return value();
}
