/** A deep copy of JSON data. */
export function copyData<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data)) as Data;
}
