import { Controller, Delete, Get, HttpCode, Param, Query, StreamableFile } from '@nestjs/common';
import { Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { AnswersWithFile } from '@backend/platform/http/bodies';
import { Caller, Can } from '@backend/platform/http/route-access';
import { csvFile, csvOf } from '@backend/platform/text/csv';
import type { OrderList } from '@domain/api/orders';
import { decimalsOf, inMajorUnits } from '@domain/payments/format-money';
import { SignedLinks } from '../signed-links';
import { ordersIn, toOrder } from './order';
import { OrdersQuery } from './payments.dto';

const COLUMNS = {
  id: 'id',
  createdAt: 'created_at',
  status: 'status',
  title: 'product',
  amount: 'amount',
  refunded: 'refunded',
  currency: 'currency',
  email: 'email',
  name: 'name',
  address: 'address',
  source: 'source',
  isTest: 'is_test',
};

const ordersOf = (pageId: string) => ({ pageId, status: { $ne: 'open' as const } });

@Controller('api/orders')
export class OrdersController {
  constructor(
    private readonly db: Db,
    private readonly links: SignedLinks,
  ) {}

  /** List your orders, newest first. */
  @Get()
  @Can('edit')
  async list(@Caller() { pageId }: Actor, @Query() { offset, limit }: OrdersQuery): Promise<OrderList> {
    const part = { skip: Number(offset ?? 0), limit: Number(limit ?? 50) };
    const [items, total] = await Promise.all([
      this.find(pageId, part).toArray(),
      ordersIn(this.db).countDocuments(ordersOf(pageId)),
    ]);
    return { items, total };
  }

  /** Download them as CSV, with amounts like 12.50. */
  @Get('export')
  @Can('edit')
  @AnswersWithFile('text/csv')
  export(@Caller() { pageId }: Actor): StreamableFile {
    const rows = this.find(pageId).map((order) => {
      const written = (amount: number) => inMajorUnits(amount, order.currency).toFixed(decimalsOf(order.currency));
      return {
        ...order,
        amount: written(order.amount),
        refunded: written(order.refunded),
        isTest: String(order.isTest),
      };
    });
    return csvFile('orders', csvOf(rows, COLUMNS));
  }

  /** Erase one for good, as when its buyer asks. Their link then ends. Repeating this is safe. */
  @Delete(':id')
  @Can('manage')
  @HttpCode(204)
  async delete(@Caller() { pageId }: Actor, @Param('id') _id: string): Promise<void> {
    await ordersIn(this.db).deleteOne({ _id, pageId });
  }

  private find(pageId: string, part?: { skip: number; limit: number }) {
    return ordersIn(this.db)
      .find(ordersOf(pageId), { sort: { createdAt: -1 }, ...part })
      .map((order) => toOrder(order, this.links.to('order', order._id)));
  }
}
