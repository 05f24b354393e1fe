import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shortLink } from '../../../web/element/short-link.js';
import { element, Tab } from './tab.js';

const packed = (n: string) => shortLink({ puzzle: 'fox', n, m: '3', unknown: 'x'.repeat(300) });

test('a session goes from stopped through opening to shown, and resumes at its step', async () => {
  const { session, events } = new Tab();
  session.link = '#/fox?n=41&m=3&step=5';
  assert.equal(session.state, 'stopped');
  session.start();
  assert.equal(session.state, 'opening');
  assert.equal((await session.run()).answer, 31n);
  assert.deepEqual([session.state, events], ['shown', ['opened']]);
  await session.seek(7);
  session.stop();
  assert.deepEqual([session.state, session.solved], ['stopped', undefined]);
  await session.run();
  assert.equal(session.player.step, 7);
});

test('only the latest of several changes is reported', async () => {
  const { session, events } = await Tab.open('#/fox?n=41&m=3');
  session.configure({ n: 'x' });
  const run = session.run();
  session.configure({ n: '10' });
  assert.equal((await run).answer, 4n);
  assert.deepEqual(events, ['opened', 'opened']);
});

test('a refusal leaves the last run on show, as stale, and its error stays until another is shown', async () => {
  const tab = await Tab.open('#/fox?n=41&m=3');
  const { session } = tab;
  await tab.enter('n', '4x');
  assert.deepEqual([session.state, session.stale, tab.answer, tab.params.n], ['failed', true, 31n, '4x']);
  const mended = tab.enter('n', '10');
  assert.deepEqual([session.state, session.error?.field], ['opening', 'n']);
  await mended;
  assert.deepEqual([session.state, session.stale, session.error], ['shown', false, undefined]);
});

test('a cancelled opening is no error, and can be tried again', async () => {
  const { session, events } = await Tab.open('#/fox?n=41&m=3');
  session.configure({ n: '10' });
  session.cancel();
  await assert.rejects(session.run(), { name: 'AbortError' });
  assert.deepEqual([session.state, session.stale, events], ['cancelled', true, ['opened']]);
  session.retry();
  assert.equal((await session.run()).answer, 4n);
});

test('nothing opens while a short link is read, and a later link overtakes it', async () => {
  const { session, events } = new Tab();
  session.link = await packed('10');
  session.start();
  assert.equal(session.state, 'waiting');
  assert.deepEqual([(await session.run()).answer, events], [4n, ['opened']]);
  session.link = await packed('7');
  session.link = '#/fox?n=41&m=3';
  assert.equal((await session.run()).answer, 31n);
});

test('a damaged short link is reported, and the default scene opens', async () => {
  const { session } = await Tab.open('#/fox?z=AAAA&v=2');
  assert.deepEqual([session.state, session.error?.field], ['shown', 'link']);
});

test('a keeper goes from given to editing, and by way of travelling to arrived', async () => {
  const tab = new Tab();
  const states = [tab.keeper.state];
  await tab.follow('#/fox');
  states.push(tab.keeper.state);
  const arrived = tab.visit('fox', 'odds');
  states.push(tab.keeper.state);
  await arrived;
  states.push(tab.keeper.state);
  await tab.enter('n', '9');
  assert.deepEqual([...states, tab.keeper.state], ['given', 'editing', 'travelling', 'arrived', 'editing']);
});

test('scenes share values, and a game in play waits at its step', async () => {
  const tab = await Tab.open('#/balls?scene=solve&n=21&takes=1,2&step=1');
  await tab.visit('balls', 'period');
  assert.equal(tab.params.n, '21');
  await tab.visit('balls', 'solve');
  assert.match(tab.session.link, /n=21.*takes=1,2.*step=1/);
});

test('an example and an edit that ends a game can both be undone', async () => {
  const tab = await Tab.open('#/balls?scene=solve&n=21&takes=1,2');
  const { link } = tab.session;
  for (const replace of [() => tab.example(1), () => tab.enter('n', '9')]) {
    await replace();
    assert.equal(tab.params.takes, '');
    await tab.undo();
    assert.equal(tab.session.link, link);
  }
});

test('a folded setting is listed unless it means its default, or changes no answer', async () => {
  const listed = async (link: string) => {
    const { choice, params } = await Tab.open(link);
    return element.changedSettings(choice.scene, params);
  };
  assert.deepEqual(await listed('#/fox?n=7&growth=０&direction=CW&together=0'), []);
  assert.deepEqual(await listed('#/fox?direction=alternate&start=x&together'), ['start', 'direction', 'together']);
  assert.deepEqual(await listed('#/fox?scene=code&wording=people'), []);
  assert.deepEqual(await listed('#/handkerchief?scene=rounds&dropDistance=2'), ['dropDistance']);
  assert.deepEqual(await listed('#/balls?mine=1'), ['mine']);
});

test('a refusal is put down to the settings that cause it, and to no other', async () => {
  for (const [fields, causes] of [
    ['n=10^18&m=2&growth=1&numbering=0', ['growth']],
    ['n=10^18&m=2&growth=1&direction=alternate&start=2', ['direction', 'growth']],
    ['n=x&growth=1', []],
    ['n=10^5000&growth=1', []],
  ] as const) {
    const { choice, params, session } = await Tab.open(`#/fox?${fields}`);
    assert.equal(session.state, 'failed');
    assert.deepEqual(await element.settingsBehindRefusal(choice, params, new AbortController().signal), causes, fields);
  }
});

test('a way into a scene that the user gives up while it loads leaves that scene as it was', async () => {
  const tab = await Tab.open('#/fox?scene=cipher&text=mine');
  const cipher = tab.choice;
  await tab.visit('fox', 'hunt');
  tab.keeper.go('cipher', { text: 'another' });
  const way = new AbortController();
  const arrival = tab.keeper.arrive(cipher, way.signal);
  tab.session.stop();
  way.abort();
  await assert.rejects(arrival, { name: 'AbortError' });
  assert.equal(tab.keeper.memory.own(cipher).params.text, 'mine');
});
