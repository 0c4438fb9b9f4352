// Finding and comparing devices, uploading, and choosing the page from the address.
import {devicePage} from './device.js';
import {api, deviceKind, element, faint, isTimed, kernelText, problem, sizeText, table, timeText} from './parts.js';

const PAGE_SIZE = 50;
const compared = new Set();

async function devicesPage() {
  const list = element('div');
  const search = element('input', {type: 'search', placeholder: 'Name, vendor or architecture', 'aria-label': 'Find a device',
                                   input: () => show(0)});
  const compare = element('button', {click: () => { location.hash = `#/compare/${[...compared]}`; }}, 'Compare ticked devices');
  compare.disabled = compared.size < 2;

  const tick = device => {
    const box = element('input', {type: 'checkbox', 'aria-label': `Compare ${device.device}`, change: () => {
      compared[box.checked ? 'add' : 'delete'](device.id);
      compare.disabled = compared.size < 2;
    }});
    box.checked = compared.has(device.id);
    return box;
  };
  const listing = ({devices, offset, total}) => total === 0 ? [element('p', {}, faint('No device matches.'))] : [
    table(['', 'Device', 'Vendor', 'Type', 'Architecture', 'Winners', 'Verified'], devices.map(device => [
      tick(device), element('a', {class: 'long', href: `#/device/${device.id}`}, device.device), device.vendor, device.type,
      device.architecture, String(device.winners), String(device.verified)])),
    element('div', {class: 'bar'}, faint(`${offset + 1} to ${offset + devices.length} of ${total}`),
            offset > 0 ? element('button', {click: () => show(offset - PAGE_SIZE)}, 'Previous') : [],
            offset + PAGE_SIZE < total ? element('button', {click: () => show(offset + PAGE_SIZE)}, 'Next') : [])];
  const show = async offset => {
    const q = search.value;
    const parts = await api(`devices?${new URLSearchParams({q, offset, limit: PAGE_SIZE})}`).then(listing, error => [problem(error)]);
    if (q === search.value) list.replaceChildren(...parts);
  };
  await show(0);
  return [element('h1', {}, 'Devices'), element('div', {class: 'bar'}, search, compare), list];
}

// Each kernel's highest rate, at whatever size each device reached it.
function peakRows(devices) {
  const name = peak => JSON.stringify([kernelText(peak), peak.precision]);
  return [...new Set(devices.flatMap(device => device.peaks.map(name)))].flatMap(job => {
    const peaks = devices.map(device => device.peaks.find(peak => name(peak) === job));
    const found = peaks.filter(Boolean);
    const [field, unit] = found.some(peak => peak.gflops > 4 * peak.gbytes_per_s) ? ['gflops', 'GFLOP/s'] : ['gbytes_per_s', 'GB/s'];
    const most = Math.max(...found.map(peak => peak[field]));
    const cell = peak => {
      const rate = `${Number(peak[field].toPrecision(3)).toLocaleString('en')} ${unit}`;
      const share = `${rate} (${Number((100 * peak[field] / most).toPrecision(2))}%)`;
      return [peak[field] === most ? element('span', {class: 'fastest'}, rate) : share, element('br'), faint(`at ${peak.size}`)];
    };
    return found.length < 2 ? [] : [[...JSON.parse(job), ...peaks.map(peak => peak ? cell(peak) : faint('–'))]];
  });
}

async function comparePage(ids) {
  const devices = await Promise.all(ids.split(',').map(id => api(`devices/${encodeURIComponent(id)}`)));
  const jobs = new Map();
  devices.forEach((device, column) => {
    for (const row of device.best.filter(isTimed)) {
      const job = JSON.stringify([kernelText(row), row.precision, sizeText(row)]);
      if (!jobs.has(job)) jobs.set(job, devices.map(() => null));
      jobs.get(job)[column] = row.time_ms;
    }
  });
  const rows = [...jobs].filter(([, times]) => times.filter(Boolean).length > 1).map(([job, times]) => {
    const least = Math.min(...times.filter(Boolean));
    const cell = time => time === least ? element('span', {class: 'fastest'}, timeText(time))
                                        : `${timeText(time)} (${(time / least).toFixed(2)}×)`;
    return [...JSON.parse(job), ...times.map(time => time === null ? faint('–') : cell(time))];
  });
  const heading = device => [element('a', {href: `#/device/${device.id}`}, device.device), element('br'), deviceKind(device)];
  const peaks = peakRows(devices);
  const section = (title, note, headings, lines) => lines.length === 0 ? [] : [
    element('h2', {}, title), element('p', {}, faint(note)), table([...headings, ...devices.map(heading)], lines)];
  return [element('h1', {}, 'Comparison'),
          ...section('Highest rates', 'Each device at its own best size. A small size understates a large device.',
                     ['Kernel', 'Precision'], peaks),
          ...section('At the same size', 'Best times, and their ratio to the fastest.', ['Kernel', 'Precision', 'Size'], rows),
          peaks.length + rows.length === 0 ? element('p', {}, faint('These devices have no timed kernel and precision in common.')) : ''];
}

function uploadPage() {
  const token = element('input', {type: 'password', required: '', autocomplete: 'off'});
  const files = element('input', {type: 'file', required: '', multiple: ''});
  const outcome = element('div');
  const report = answer => {
    if (!answer.files) throw new Error(answer.error);
    return [element('h2', {}, `Added ${answer.added} results`), table(['Status', 'File', 'Origin', 'Note'], answer.files.map(file => [
      element('span', {class: file.status}, file.status), element('span', {class: 'long'}, file.name), file.origin,
      element('span', {class: 'long'}, file.reason)]))];
  };
  const send = async event => {
    event.preventDefault();
    const body = new FormData();
    for (const file of files.files) body.append('file', file);
    outcome.replaceChildren(faint('Sending…'));
    const request = fetch('v1/results', {method: 'POST', body, headers: {Authorization: `Bearer ${token.value.trim()}`}});
    outcome.replaceChildren(...await request.then(response => response.json()).then(report).catch(error => [problem(error)]));
  };
  return [element('h1', {}, 'Upload results'),
          element('p', {}, faint('A zip, or files from “ocltune export-json” or CLBlast’s tuners, up to 64 MiB.')),
          element('form', {submit: send}, element('label', {}, 'Token', element('br'), token),
                  element('label', {}, 'Files', element('br'), files), element('button', {}, 'Upload')),
          outcome];
}

const PAGES = new Map([['device', devicePage], ['compare', comparePage], ['upload', uploadPage]]);

async function route() {
  const address = location.hash;
  const [, name, argument = ''] = address.split('/');
  const parts = await Promise.resolve(argument).then(PAGES.get(name) ?? devicesPage).catch(error => [problem(error)]);
  if (address === location.hash) document.querySelector('main').replaceChildren(...parts);
}

addEventListener('hashchange', route);
route();
